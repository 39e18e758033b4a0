#include "games/rollem/solver.h"

#include <pthread.h>
#include <stdlib.h>

#include "games/bits.h"

enum { THROWS = DIE_FACES * DIE_FACES };

static int ways_to_roll(int total)
{
    return DIE_FACES - abs(total - (DIE_FACES + 1));
}

static struct prospect after_roll(enum pull_rule rule, const struct prospect *table, unsigned pins,
                                  int total)
{
    /* Being stuck, which any pull improves on. */
    struct prospect best = {bits_count(pins) * PROSPECT_UNIT, 0};
    struct pulls pulls = legal_pulls(rule, pins, total);
    for (int i = 0; i < pulls.count; i++) {
        struct prospect next = table[pins & ~pulls.pins[i]];
        if (next.expected_left < best.expected_left)
            best.expected_left = next.expected_left;
        if (next.clear_chance > best.clear_chance)
            best.clear_chance = next.clear_chance;
    }
    return best;
}

/* A pull leaves a smaller number, so counting upwards finds every sequel already solved. */
void rollem_solve(enum pull_rule rule, struct prospect table[ALL_PINS + 1])
{
    table[0] = (struct prospect){0, PROSPECT_UNIT};
    for (unsigned pins = 1; pins <= ALL_PINS; pins++) {
        struct prospect sum = {0};
        for (int total = 2; total <= 2 * DIE_FACES; total++) {
            struct prospect best = after_roll(rule, table, pins, total);
            sum.expected_left += ways_to_roll(total) * best.expected_left;
            sum.clear_chance += ways_to_roll(total) * best.clear_chance;
        }
        table[pins] = (struct prospect){sum.expected_left / THROWS, sum.clear_chance / THROWS};
    }
}

static struct prospect tables[RULE_COUNT][ALL_PINS + 1];

static void solve_tables(void)
{
    for (int rule = 0; rule < RULE_COUNT; rule++)
        rollem_solve(rule, tables[rule]);
}

const struct prospect *rollem_prospects(enum pull_rule rule)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, solve_tables);
    return tables[rule];
}
