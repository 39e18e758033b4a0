/* Stretches of play that many tests need. */
#pragma once

#include "core/stage.h"

/* As it is now; NULL if the seat has none. */
json_t *board_of(struct peer *peer, int seat);

/* Rolls, and takes the first pull, until the board ends. Returns the pins left. */
int finish_board(struct peer *peer, int seat);

/* Plays the first legal cell for the seat to move. */
void place_any(struct peer *peer);

/* `red` holds seat 0, and `black`, which may be the same peer, the other side. */
void finish_niya(struct peer *red, struct peer *black);
