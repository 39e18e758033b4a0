/* Niya solved exactly, from any position. For any thread. */
#pragma once

#include "games/niya/rules.h"

enum outcome { OUTCOME_LOSS = -1, OUTCOME_DRAW, OUTCOME_WIN };

/* What follows a move if the winner hurries and the loser holds out. */
struct verdict {
    int cell;
    enum outcome outcome; /* for the player who makes it */
    int plies;            /* until the game ends, this move included */
};

struct verdicts {
    int count;
    struct verdict moves[CELL_COUNT];
};

/* Every legal move, best first: the quickest win, a draw, the slowest loss. */
struct verdicts niya_solve(const struct garden *garden);
