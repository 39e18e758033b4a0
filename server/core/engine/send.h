/* Messages to clients. They leave when the tick is saved. */
#pragma once

#include "core/engine/tick.h"

/* Opens a message; write its other members, then pass it on with one of the next two. */
struct writer *send_begin(struct tick *tick, const char *type);
void send_client(struct tick *tick, struct client *client);
void send_room(struct tick *tick, const struct room *room);

/* A message that is already whole. */
void send_text(struct tick *tick, struct client *client, const struct writer *text);

void send_error(struct tick *tick, struct client *client, struct refusal refusal);
void send_state(struct tick *tick, struct client *client);
void send_room_state(struct tick *tick, struct room *room);
/* Opens a `welcome`, for more to be added. */
struct writer *send_begin_welcome(struct tick *tick, struct client *client, bool with_token);
void send_welcome(struct tick *tick, struct client *client, bool with_token);

/* Tells each socket of the device which seats it has now. `taker`, if given, gets the token too. */
void send_seats(struct tick *tick, const struct room *room, int device, const struct client *taker);

/* The members that describe a lost seat. */
void send_write_loss(const struct loss *loss, struct writer *out);

/* A socket's token and cookie may be of two devices, and which one it is follows their seats. */
void send_changed_identities(struct tick *tick, const struct room *room);
