/* The ways into a room: its codes, old and new, and the cookies of its devices. */
#pragma once

#include "core/engine/tick.h"

/* Draws new codes. With `revoke`, no old link works for anyone. Whoever has no way in any more is
 * turned out, and the others are told the new codes. */
void links_replace(struct tick *tick, struct room *room, bool revoke);

/* Turns out every client that is not admitted. */
void links_turn_out(struct tick *tick, struct room *room);

#define UNKNOWN_ROOM refuse("unknown_room", "No room has that code.")
