/* Roll-Em solved exactly, for every board. */
#pragma once

#include <stdint.h>

#include "games/rollem/rules.h"

/* Figures count in parts of 1 / 36^10. A board lasts ten rolls at most, so every one is a whole
 * number, and equally good pulls compare equal. */
#define PROSPECT_UNIT INT64_C(3656158440062976)

/* What a board can hope for before it rolls, each figure under the play that is best for it. */
struct prospect {
    int64_t expected_left;
    int64_t clear_chance;
};

/* Fills in the prospect of each set of standing pins. */
void rollem_solve(enum pull_rule rule, struct prospect table[ALL_PINS + 1]);

/* That table, solved at the first call. For any thread. */
const struct prospect *rollem_prospects(enum pull_rule rule);
