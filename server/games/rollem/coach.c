/* Hints, computer players and reviews, all read from the solver's table. */
#include <assert.h>
#include <math.h>

#include "games/bits.h"
#include "games/rollem/round.h"
#include "games/rollem/solver.h"

/* How often in 100 a level looks up the best pull, rather than take any. */
static const int CARE[] = {[LEVEL_EASY] = 0, [LEVEL_FAIR] = 60, [LEVEL_BEST] = 100};

static bool is_better(struct prospect a, struct prospect b)
{
    if (a.expected_left != b.expected_left)
        return a.expected_left < b.expected_left;
    return a.clear_chance > b.clear_chance;
}

/* The legal pulls, best first. */
static struct pulls ranked_pulls(enum pull_rule rule, unsigned pins, struct board_turn turn)
{
    const struct prospect *table = rollem_prospects(rule);
    struct pulls pulls = legal_pulls(rule, pins, turn_total(turn));
    for (int i = 1; i < pulls.count; i++) {
        uint16_t pull = pulls.pins[i];
        int at = i;
        for (; at > 0 && is_better(table[pins & ~pull], table[pins & ~pulls.pins[at - 1]]); at--)
            pulls.pins[at] = pulls.pins[at - 1];
        pulls.pins[at] = pull;
    }
    return pulls;
}

/* The seat's board if a pull is due on it, or NULL. */
static const struct board *board_to_pull(const struct rollem_round *round, int seat)
{
    int index = rollem_find_board(round, seat);
    return index >= 0 && round->boards[index].status == BOARD_PULL ? &round->boards[index] : NULL;
}

static struct board_turn last_turn(const struct board *board)
{
    return board->turns[board->turn_count - 1];
}

bool rollem_has_choice(const void *state, int seat)
{
    return board_to_pull(state, seat) != NULL;
}

uint64_t rollem_position(const void *state, int seat)
{
    const struct rollem_round *round = state;
    int index = rollem_find_board(round, seat);
    if (index < 0)
        return 0;
    const struct board *board = &round->boards[index];
    uint64_t total = board->turn_count > 0 ? turn_total(last_turn(board)) : 0;
    return (uint64_t)round->rule << 32 | total << 24 | (uint64_t)board->status << 16 | board->pins;
}

struct move rollem_choose(const void *state, int seat, enum level level, struct rng *rng)
{
    const struct rollem_round *round = state;
    const struct board *board = board_to_pull(round, seat);
    if (!board)
        return (struct move){MOVE_ROLL, 0};

    struct pulls pulls = ranked_pulls(round->rule, board->pins, last_turn(board));
    bool careful = rng_below(rng, 100) < CARE[level];
    return (struct move){MOVE_PULL, pulls.pins[careful ? 0 : rng_below(rng, pulls.count)]};
}

static void write_figure(struct writer *out, const char *key, int64_t parts)
{
    write_real(out, key, (double)parts / (double)PROSPECT_UNIT);
}

void rollem_write_hint(const void *state, int seat, struct writer *out)
{
    const struct rollem_round *round = state;
    const struct board *board = board_to_pull(round, seat);
    assert(board);

    struct pulls pulls = ranked_pulls(round->rule, board->pins, last_turn(board));
    for (int i = 0; i < pulls.count; i++) {
        struct prospect next = rollem_prospects(round->rule)[board->pins & ~pulls.pins[i]];
        write_object(out, NULL);
        write_bits(out, "pins", pulls.pins[i], 1);
        write_figure(out, "expected_left", next.expected_left);
        write_figure(out, "clear_chance", next.clear_chance);
        write_object_end(out);
    }
}

/* How one turn moved the number of pins that best play expects to leave. */
struct turn_review {
    int64_t luck;   /* the roll's share */
    int64_t choice; /* the pull's */
    unsigned best;  /* empty if nothing was pulled */
};

static struct turn_review review_turn(enum pull_rule rule, unsigned pins, struct board_turn turn)
{
    const struct prospect *table = rollem_prospects(rule);
    struct pulls pulls = ranked_pulls(rule, pins, turn);
    int64_t after_roll = pulls.count > 0 ? table[pins & ~pulls.pins[0]].expected_left
                                         : bits_count(pins) * PROSPECT_UNIT;

    struct turn_review review = {.luck = after_roll - table[pins].expected_left};
    if (turn.pulled) {
        review.choice = table[pins & ~turn.pulled].expected_left - after_roll;
        /* A pull that ties with the best is no mistake. */
        review.best = review.choice > 0 ? pulls.pins[0] : turn.pulled;
    }
    return review;
}

static int in_thousandths(int64_t parts)
{
    return (int)lround(1000.0 * (double)parts / (double)PROSPECT_UNIT);
}

struct fortune rollem_fortune(const void *state, int seat)
{
    const struct rollem_round *round = state;
    const struct board *board = &round->boards[rollem_find_board(round, seat)];
    int64_t luck = 0;
    unsigned pins = ALL_PINS;
    for (int i = 0; i < board->turn_count; i++) {
        luck += review_turn(round->rule, pins, board->turns[i]).luck;
        pins &= ~board->turns[i].pulled;
    }
    int64_t par = rollem_prospects(round->rule)[ALL_PINS].expected_left;
    return (struct fortune){in_thousandths(par), in_thousandths(luck)};
}

static void write_pull(struct writer *out, const char *key, unsigned pins)
{
    if (pins)
        write_bits(out, key, pins, 1);
    else
        write_null(out, key);
}

static void write_board_review(const struct board *board, enum pull_rule rule, struct writer *out)
{
    write_object(out, NULL);
    write_int(out, "seat", board->seat);
    write_int(out, "pins_left", bits_count(board->pins));
    write_figure(out, "par", rollem_prospects(rule)[ALL_PINS].expected_left);

    int64_t luck = 0;
    int64_t choice = 0;
    unsigned pins = ALL_PINS;
    write_array(out, "turns");
    for (int i = 0; i < board->turn_count; i++) {
        struct board_turn turn = board->turns[i];
        struct turn_review review = review_turn(rule, pins, turn);
        write_object(out, NULL);
        rollem_write_dice(turn, out);
        write_bits(out, "pins", pins, 1);
        write_pull(out, "pulled", turn.pulled);
        write_pull(out, "best", review.best);
        write_figure(out, "luck", review.luck);
        write_figure(out, "choice", review.choice);
        write_object_end(out);

        luck += review.luck;
        choice += review.choice;
        pins &= ~turn.pulled;
    }
    write_array_end(out);

    write_figure(out, "luck", luck);
    write_figure(out, "choice", choice);
    write_object_end(out);
}

void rollem_write_analysis(const void *state, struct writer *out)
{
    const struct rollem_round *round = state;
    write_array(out, "boards");
    for (int i = 0; i < round->board_count; i++)
        write_board_review(&round->boards[i], round->rule, out);
    write_array_end(out);
}
