/* Messages to clients. They leave when the turn is saved. */
#pragma once

#include "core/engine/tick.h"

/* Opens a message; write its other members, then pass it on with one of the next two. */
struct writer *tell_begin(struct turn *turn, const char *type);
void tell_client(struct turn *turn, struct client *client);
void tell_room(struct turn *turn, const struct room *room);

/* A message that is already whole. */
void tell_text(struct turn *turn, struct client *client, const struct writer *text);

void tell_error(struct turn *turn, struct client *client, struct refusal refusal);
void tell_state(struct turn *turn, struct client *client);
void tell_room_state(struct turn *turn, struct room *room);
void tell_welcome(struct turn *turn, struct client *client, bool with_token);

/* Tells each socket of the device which seats it has now. `taker`, if given, gets the token too. */
void tell_seats(struct turn *turn, const struct room *room, const struct digest *device,
                const struct client *taker);
