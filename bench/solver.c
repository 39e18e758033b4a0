/* How long the solvers take, on one thread. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "games/niya/solver.h"
#include "games/rollem/solver.h"

enum { LAYOUTS = 500, TABLE_BUILDS = 101 };

/* This thread's processor time, which other programs disturb less than the clock's. */
static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int ascending(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

static void print_times(double *times, size_t count)
{
    qsort(times, count, sizeof *times, ascending);
    printf("median %.2f ms, worst %.2f ms\n", times[count / 2], times[count - 1]);
}

static void measure_niya(enum full_board full_board, const char *name)
{
    struct rng rng = {1};
    double times[LAYOUTS];
    int wins = 0;
    int draws = 0;
    for (int i = 0; i < LAYOUTS; i++) {
        struct garden garden = garden_shuffle(full_board, &rng);
        double start = milliseconds();
        struct verdicts verdicts = niya_solve(&garden);
        times[i] = milliseconds() - start;
        wins += verdicts.moves[0].outcome == OUTCOME_WIN;
        draws += verdicts.moves[0].outcome == OUTCOME_DRAW;
    }
    printf("Niya (%s), all 12 openings of each of %d layouts: ", name, LAYOUTS);
    print_times(times, LAYOUTS);
    printf("  the starter wins %d, draws %d and loses %d\n", wins, draws, LAYOUTS - wins - draws);
}

static void measure_rollem(enum pull_rule rule, const char *name)
{
    static struct prospect table[ALL_PINS + 1];
    double times[TABLE_BUILDS];
    for (int i = 0; i < TABLE_BUILDS; i++) {
        double start = milliseconds();
        rollem_solve(rule, table);
        times[i] = milliseconds() - start;
    }
    printf("Roll-Em (%s), the table of all %d boards: ", name, ALL_PINS + 1);
    print_times(times, TABLE_BUILDS);
}

int main(void)
{
    measure_niya(FULL_BOARD_LAST_WINS, "last_wins");
    measure_niya(FULL_BOARD_DRAW, "draw");
    measure_rollem(RULE_PAIRS, "pairs");
    measure_rollem(RULE_ANY, "any");
    return 0;
}
