/* Alpha-beta search over sets of cells.
 *
 * A score is 0 for a draw. Otherwise its size is one more than the number of cells still free when
 * the game ends, and it is positive for the winner, so a quicker win scores more. */
#include "games/niya/solver.h"

#include <pthread.h>
#include <stdlib.h>

#include "games/bits.h"

enum { MAX_SCORE = CELL_COUNT, MAX_REPLIES = 6 };

/* For each set of tokens, the cells that would give it a line or a square. */
static uint16_t completions[ALL_CELLS + 1];

static void find_completions(void)
{
    for (int i = 0; i < SHAPE_COUNT; i++) {
        for (unsigned cells = SHAPES[i]; cells; cells &= cells - 1) {
            unsigned last = cell_bit(bits_lowest(cells));
            unsigned three = SHAPES[i] & ~last;
            /* Counts through the sets that contain those three. */
            for (unsigned tokens = three; tokens <= ALL_CELLS; tokens = (tokens + 1) | three)
                completions[tokens] |= last;
        }
    }
}

struct search {
    unsigned matches[CELL_COUNT];
    int full_board_score; /* for the last token, where it completes nothing */
};

/* A position in which the player to move has a legal cell, and none that completes a shape. */
struct node {
    unsigned mine, theirs, legal;
    int free_count;
};

struct candidate {
    unsigned cell; /* as a set */
    unsigned replies;
    int reply_count;
};

/* Keeps them sorted by fewest replies: such moves are the likeliest to win, and the cheapest to
 * search. */
static void add_candidate(struct candidate *candidates, int count, struct candidate candidate)
{
    for (; count > 0 && candidates[count - 1].reply_count > candidate.reply_count; count--)
        candidates[count] = candidates[count - 1];
    candidates[count] = candidate;
}

/* The score for the player to move if it lies between alpha and beta; otherwise a bound on it that
 * lies on the same side. */
/* NOLINTNEXTLINE(misc-no-recursion): at most one level for each cell */
static int search_node(const struct search *search, struct node node, int alpha, int beta)
{
    if (node.free_count == 1)
        return search->full_board_score;

    unsigned free_cells = ~(node.mine | node.theirs);
    unsigned threats = completions[node.theirs];
    struct candidate candidates[MAX_REPLIES];
    int count = 0;
    for (unsigned rest = node.legal; rest; rest &= rest - 1) {
        int cell = bits_lowest(rest);
        unsigned replies = search->matches[cell] & free_cells;
        if (!replies)
            return node.free_count;
        if (!(replies & threats))
            add_candidate(candidates, count++,
                          (struct candidate){cell_bit(cell), replies, bits_count(replies)});
    }

    /* No move wins now, so the best to hope for is to win with the next, and the worst to fear is
     * losing to the reply. */
    int ceiling = node.free_count - 2;
    int best = -(node.free_count - 1);
    if (ceiling <= alpha)
        return ceiling;
    if (beta > ceiling)
        beta = ceiling;

    for (int i = 0; i < count && best < beta; i++) {
        struct node next = {node.theirs, node.mine | candidates[i].cell, candidates[i].replies,
                            node.free_count - 1};
        int score = -search_node(search, next, -beta, -(best > alpha ? best : alpha));
        if (score > best)
            best = score;
    }
    return best;
}

static int score_move(const struct search *search, const struct garden *garden, int cell)
{
    struct garden after = *garden;
    garden_place(&after, cell);
    int mover = after.move_count % 2;
    struct node node = {after.tokens[mover], after.tokens[!mover], after.legal,
                        CELL_COUNT - after.move_count};
    if (after.ending != ENDING_NONE)
        return after.ending == ENDING_DRAW ? 0 : node.free_count + 1;
    if (node.legal & completions[node.mine])
        return -node.free_count;
    return -search_node(search, node, -MAX_SCORE, MAX_SCORE);
}

static struct verdict verdict_of(const struct garden *garden, int cell, int score)
{
    int free_at_end = score == 0 ? 0 : abs(score) - 1;
    return (struct verdict){
        .cell = cell,
        .outcome = (score > 0) - (score < 0),
        .plies = CELL_COUNT - garden->move_count - free_at_end,
    };
}

static int best_first(const void *left, const void *right)
{
    const struct verdict *a = left;
    const struct verdict *b = right;
    if (a->outcome != b->outcome)
        return b->outcome - a->outcome;
    if (a->plies != b->plies)
        return a->outcome * (a->plies - b->plies);
    return a->cell - b->cell;
}

struct verdicts niya_solve(const struct garden *garden)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_completions);

    struct search search = {.full_board_score = garden->full_board == FULL_BOARD_DRAW ? 0 : 1};
    for (int cell = 0; cell < CELL_COUNT; cell++)
        search.matches[cell] = garden_matches(garden, cell);

    struct verdicts verdicts = {0};
    for (unsigned rest = garden->legal; rest; rest &= rest - 1) {
        int cell = bits_lowest(rest);
        int score = score_move(&search, garden, cell);
        verdicts.moves[verdicts.count++] = verdict_of(garden, cell, score);
    }
    qsort(verdicts.moves, (size_t)verdicts.count, sizeof verdicts.moves[0], best_first);
    return verdicts;
}
