/* What people send. */
#pragma once

#include "sim/world.h"

/* A legal move for one of the tab's seats, as its view stands, or NULL. */
json_t *legal_move(struct world *world, const struct tab *tab);

/* The body that opens a room, with any game and options. */
json_t *room_request(struct world *world);

/* Mostly sensible play; otherwise any request of the protocol, well or badly made. */
void send_something(struct world *world, struct tab *tab);
