/* Hints, computer players and reviews, all read from the solver's verdicts. */
#include <assert.h>

#include "games/niya/round.h"
#include "games/niya/solver.h"

bool niya_has_choice(const void *state, int seat)
{
    return niya_standing(state, seat) == STANDING_TO_MOVE;
}

static uint64_t mix(uint64_t hash, uint64_t value)
{
    struct rng rng = {hash ^ value};
    return rng_next(&rng);
}

uint64_t niya_position(const void *state, int seat)
{
    const struct niya_round *round = state;
    const struct garden *garden = &round->garden;
    if (!niya_has_choice(round, seat))
        return 0;

    uint64_t hash = mix(0, garden->full_board);
    for (int cell = 0; cell < CELL_COUNT; cell++)
        hash = mix(hash, garden->tiles[cell]);
    for (int ply = 0; ply < garden->move_count; ply++)
        hash = mix(hash, garden->moves[ply]);
    return hash;
}

/* How many moves ahead a level sees this time, its own included. Easy always sees a win in hand,
 * but mostly overlooks the reply. */
static int foresight(enum level level, struct rng *rng)
{
    if (level == LEVEL_EASY)
        return rng_below(rng, 3) == 0 ? 2 : 1;
    return level == LEVEL_FAIR ? 4 : CELL_COUNT;
}

/* Higher is better. An ending out of sight looks like a draw. */
static int appeal(struct verdict verdict, int sight)
{
    return verdict.plies > sight ? 0 : verdict.outcome * (CELL_COUNT + 1 - verdict.plies);
}

struct move niya_choose(const void *state, int seat, enum level level, struct rng *rng)
{
    const struct niya_round *round = state;
    assert(niya_has_choice(round, seat));
    struct verdicts verdicts = niya_solve(&round->garden);

    /* They come best first, so those that look as good as the first follow it. */
    int sight = foresight(level, rng);
    int top = appeal(verdicts.moves[0], sight);
    int equals = 1;
    while (equals < verdicts.count && appeal(verdicts.moves[equals], sight) == top)
        equals++;
    return (struct move){MOVE_PLACE, verdicts.moves[rng_below(rng, equals)].cell};
}

static void write_outcome(struct writer *out, const char *key, enum outcome outcome)
{
    static const char *const NAMES[] = {"loss", "draw", "win"};
    write_text(out, key, NAMES[outcome - OUTCOME_LOSS]);
}

void niya_write_hint(const void *state, int seat, struct writer *out)
{
    const struct niya_round *round = state;
    assert(niya_has_choice(round, seat));
    struct verdicts verdicts = niya_solve(&round->garden);
    for (int i = 0; i < verdicts.count; i++) {
        struct verdict verdict = verdicts.moves[i];
        struct garden after = round->garden;
        garden_place(&after, verdict.cell);

        write_object(out, NULL);
        write_int(out, "cell", verdict.cell);
        write_outcome(out, "outcome", verdict.outcome);
        write_int(out, "plies", verdict.plies);
        write_text(out, "ending", ENDING_NAMES[after.ending]);
        write_object_end(out);
    }
}

static void write_move_review(const struct niya_round *round, int ply, struct writer *out)
{
    struct garden before = garden_at(&round->garden, ply);
    struct verdicts verdicts = niya_solve(&before);
    struct verdict best = verdicts.moves[0];
    struct verdict played = best;
    unsigned best_cells = 0;
    for (int i = 0; i < verdicts.count; i++) {
        struct verdict verdict = verdicts.moves[i];
        if (verdict.cell == round->garden.moves[ply])
            played = verdict;
        if (verdict.outcome == best.outcome && verdict.plies == best.plies)
            best_cells |= cell_bit(verdict.cell);
    }

    write_object(out, NULL);
    write_int(out, "seat", niya_mover(round, ply));
    write_int(out, "cell", played.cell);
    write_outcome(out, "before", best.outcome);
    write_outcome(out, "after", played.outcome);
    write_bits(out, "best", best_cells, 0);
    write_object_end(out);
}

void niya_write_analysis(const void *state, struct writer *out)
{
    const struct niya_round *round = state;
    write_array(out, "moves");
    for (int ply = 0; ply < round->garden.move_count; ply++)
        write_move_review(round, ply, out);
    write_array_end(out);
}
