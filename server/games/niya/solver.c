/* Alpha-beta search over sets of cells.
 *
 * A score is 0 for a draw. Otherwise its size is one more than the number of cells still free when
 * the game ends, and it is positive for the winner, so a quicker win scores more. */
#include "games/niya/solver.h"

#include <limits.h>
#include <pthread.h>
#include <stdlib.h>

#include "games/bits.h"

enum { MAX_SCORE = CELL_COUNT, MAX_REPLIES = 6, BYTE_VALUES = 1 << CHAR_BIT };

/* The four middle cells, each of which lies in seven shapes. */
enum { CENTRE = 0x0660, CENTRE_SIZE = 4 };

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
    /* The cells that match any of a set, looked up by its low byte and by its high byte. */
    uint16_t low_matches[BYTE_VALUES], high_matches[BYTE_VALUES];
    uint8_t sizes[BYTE_VALUES]; /* of sets; baseline x86-64 has no instruction to count bits */
    int full_board_score;       /* for the last token, where it completes nothing */
};

static void prepare(struct search *search, const struct garden *garden)
{
    search->full_board_score = garden->full_board == FULL_BOARD_DRAW ? 0 : 1;
    search->low_matches[0] = search->high_matches[0] = search->sizes[0] = 0;
    for (int cell = 0; cell < CHAR_BIT; cell++) {
        unsigned low = garden_matches(garden, cell);
        unsigned high = garden_matches(garden, CHAR_BIT + cell);
        for (unsigned rest = 0; rest < cell_bit(cell); rest++) {
            search->low_matches[cell_bit(cell) | rest] = search->low_matches[rest] | low;
            search->high_matches[cell_bit(cell) | rest] = search->high_matches[rest] | high;
            search->sizes[cell_bit(cell) | rest] = search->sizes[rest] + 1;
        }
    }
}

static unsigned matching(const struct search *search, unsigned cells)
{
    return search->low_matches[cells % BYTE_VALUES] | search->high_matches[cells / BYTE_VALUES];
}

static int size_of(const struct search *search, unsigned cells)
{
    return search->sizes[cells % BYTE_VALUES] + search->sizes[cells / BYTE_VALUES];
}

/* A position in which the player to move has a legal cell, but none that completes a shape. */
struct node {
    unsigned mine, theirs;
    unsigned safe; /* the legal cells that do not let the reply complete one */
    int comfort;   /* grows with the safe cells, and then with the centre that is not theirs */
    int free_count;
};

static inline struct node node_of(const struct search *search, unsigned mine, unsigned theirs,
                                  unsigned legal, int free_count)
{
    unsigned threats = completions[theirs] & ~(mine | theirs);
    unsigned safe = legal & ~matching(search, threats);
    int comfort = size_of(search, safe) * (CENTRE_SIZE + 1) + size_of(search, CENTRE & ~theirs);
    return (struct node){mine, theirs, safe, comfort, free_count};
}

/* Keeps them sorted by least comfort for the opponent: such moves are the likeliest to win, and the
 * cheapest to search. */
static void add_child(struct node *children, int count, struct node child)
{
    for (; count > 0 && children[count - 1].comfort > child.comfort; count--)
        children[count] = children[count - 1];
    children[count] = child;
}

/* The score for the player to move if it lies between alpha and beta; otherwise a bound on it that
 * lies on the same side. */
/* NOLINTNEXTLINE(misc-no-recursion): at most one level for each cell */
static int search_node(const struct search *search, const struct node *node, int alpha, int beta)
{
    if (node->free_count == 1)
        return search->full_board_score;

    unsigned free_cells = ~(node->mine | node->theirs);
    struct node children[MAX_REPLIES];
    int count = 0;
    for (unsigned rest = node->safe; rest; rest &= rest - 1) {
        unsigned cell = rest & -rest;
        unsigned replies = matching(search, cell) & free_cells;
        if (!replies)
            return node->free_count;
        add_child(children, count++,
                  node_of(search, node->theirs, node->mine | cell, replies, node->free_count - 1));
    }

    /* No move wins now, so the best to hope for is to win with the next, and the worst to fear is
     * losing to the reply. */
    int ceiling = node->free_count - 2;
    int best = -(node->free_count - 1);
    if (ceiling <= alpha)
        return ceiling;
    if (beta > ceiling)
        beta = ceiling;

    for (int i = 0; i < count && best < beta; i++) {
        int score = -search_node(search, &children[i], -beta, -(best > alpha ? best : alpha));
        if (score > best)
            best = score;
    }
    return best;
}

static int score_move(const struct search *search, const struct garden *garden, int cell)
{
    struct garden after = *garden;
    garden_place(&after, cell);
    int free_count = CELL_COUNT - after.move_count;
    if (after.ending != ENDING_NONE)
        return after.ending == ENDING_DRAW ? 0 : free_count + 1;

    unsigned mine = after.tokens[garden->move_count % 2];
    unsigned theirs = after.tokens[after.move_count % 2];
    if (after.legal & completions[theirs])
        return -free_count;
    struct node reply = node_of(search, theirs, mine, after.legal, free_count);
    return -search_node(search, &reply, -MAX_SCORE, MAX_SCORE);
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

    struct search search;
    prepare(&search, garden);

    struct verdicts verdicts = {0};
    for (unsigned rest = garden->legal; rest; rest &= rest - 1) {
        int cell = bits_lowest(rest);
        int score = score_move(&search, garden, cell);
        verdicts.moves[verdicts.count++] = verdict_of(garden, cell, score);
    }
    qsort(verdicts.moves, (size_t)verdicts.count, sizeof verdicts.moves[0], best_first);
    return verdicts;
}
