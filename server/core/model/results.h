/* How a round has ended for each of its players. */
#pragma once

#include "core/model/model.h"

/* For a round that is over. Returns how many rows; their names are the model's own. */
int results_of(const struct model *model, struct result_row rows[MAX_PLAYERS]);

/* At the round's first ending: gives its points, crowns a champion if there is one, and moves the
 * queue on. The rows are as above. */
int results_score(struct model *model, int64_t date, struct result_row rows[MAX_PLAYERS]);

/* The next round will have these options. If with them the winner starts to stay, the queue moves
 * on from the game that has just ended, unless a side has changed hands since. */
void results_start_queue(struct model *model, const struct options *options);
