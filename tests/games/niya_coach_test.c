#include "games/niya/niya.h"
#include "games/niya/round.h"
#include "games/niya/solver.h"
#include "niya_games.h"

static const struct game *const GAME = &NIYA_GAME;

/* Higher is better for the player who moves. */
static int merit(struct verdict verdict)
{
    return verdict.outcome * (100 - verdict.plies);
}

/* Plays out every game through the rules, with no pruning. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static struct verdict naive_verdict(struct garden garden, int cell)
{
    assert_false(refused(garden_place(&garden, cell)));
    if (garden.ending != ENDING_NONE)
        return (struct verdict){cell, garden.ending == ENDING_DRAW ? OUTCOME_DRAW : OUTCOME_WIN, 1};

    struct verdict best = {.outcome = OUTCOME_LOSS};
    for (int reply = 0; reply < CELL_COUNT; reply++) {
        if (garden.legal & cell_bit(reply)) {
            struct verdict verdict = naive_verdict(garden, reply);
            if (merit(verdict) > merit(best))
                best = verdict;
        }
    }
    return (struct verdict){cell, -best.outcome, best.plies + 1};
}

static int random_cell(const struct garden *garden, struct rng *rng)
{
    for (;;) {
        int cell = rng_below(rng, CELL_COUNT);
        if (garden->legal & cell_bit(cell))
            return cell;
    }
}

static void check_against_naive(const struct garden *garden, int seen[3])
{
    struct verdicts verdicts = niya_solve(garden);
    unsigned cells = 0;
    for (int i = 0; i < verdicts.count; i++) {
        struct verdict verdict = verdicts.moves[i];
        struct verdict expected = naive_verdict(*garden, verdict.cell);
        assert_int_equal(verdict.outcome, expected.outcome);
        assert_int_equal(verdict.plies, expected.plies);
        assert_true(i == 0 || merit(verdicts.moves[i - 1]) >= merit(verdict));
        cells |= cell_bit(verdict.cell);
        seen[verdict.outcome - OUTCOME_LOSS]++;
    }
    assert_int_equal(cells, garden->legal);
}

TEST(the_solver_agrees_with_a_naive_one)
{
    struct rng rng = {1};
    int seen[3] = {0};
    for (int game = 0; game < 100; game++) {
        /* The naive one takes several times as long for each earlier move. */
        int from_ply = game < 2 ? 3 : 6;
        struct garden garden = garden_shuffle(game % FULL_BOARD_COUNT, &rng);
        while (garden.ending == ENDING_NONE) {
            if (garden.move_count >= from_ply)
                check_against_naive(&garden, seen);
            assert_accepted(garden_place(&garden, random_cell(&garden, &rng)));
        }
    }
    assert_true(seen[0] > 50 && seen[1] > 50 && seen[2] > 50);
}

static struct niya_round round_of(struct garden garden)
{
    return (struct niya_round){
        .garden = garden, .players = {0, 1}, .resigned = NO_SIDE, .started = true};
}

static int chosen(const struct niya_round *round, enum level level, struct rng *rng)
{
    return GAME->coach.choose(round, niya_turn(round), level, rng).value;
}

/* So a won game is won by then, and a lost one lasts at least that long. */
TEST(best_does_no_worse_than_its_verdict_whatever_the_other_plays)
{
    struct rng rng = {2};
    for (int game = 0; game < 32; game++) {
        struct niya_round round = round_of(garden_shuffle(game % FULL_BOARD_COUNT, &rng));
        int seat = game / 2 % 2;
        bool against_best = game % 8 < 4;
        struct verdict promised = niya_solve(&round.garden).moves[0];
        if (seat == 1)
            promised.outcome = -promised.outcome;

        while (!GAME->over(&round)) {
            bool perfect = against_best || niya_turn(&round) == seat;
            int cell =
                perfect ? chosen(&round, LEVEL_BEST, &rng) : random_cell(&round.garden, &rng);
            assert_accepted(garden_place(&round.garden, cell));
        }
        struct verdict result = {.outcome = won(GAME, &round, seat) - won(GAME, &round, 1 - seat),
                                 .plies = round.garden.move_count};
        assert_true(against_best ? merit(result) == merit(promised)
                                 : merit(result) >= merit(promised));
    }
}

static struct niya_round square_game_at(int ply)
{
    struct garden garden = garden_after(FULL_BOARD_LAST_WINS, SQUARE);
    return round_of(garden_at(&garden, ply));
}

TEST(every_level_takes_a_win_but_only_easy_gives_one_away)
{
    struct niya_round can_win = square_game_at(6);
    struct niya_round can_lose = square_game_at(5);
    struct rng rng = {3};
    for (int level = LEVEL_EASY; level <= LEVEL_BEST; level++) {
        int blunders = 0;
        for (int i = 0; i < 40; i++) {
            assert_int_equal(chosen(&can_win, level, &rng), 4);
            int cell = chosen(&can_lose, level, &rng);
            blunders += cell == 6 || cell == 7;
        }
        assert_int_equal(blunders > 0, level == LEVEL_EASY);
    }
}

TEST(a_hint_puts_the_quickest_win_first_and_the_quickest_loss_last)
{
    struct niya_round round = square_game_at(6);
    json_t *hint = hint_of(GAME, &round, 0);
    assert_json(json_array_get(hint, 0), "{'cell':4,'outcome':'win','plies':1,'ending':'square'}");
    json_decref(hint);

    round = square_game_at(5);
    hint = hint_of(GAME, &round, 1);
    assert_int_equal(json_array_size(hint), 4);
    assert_json(json_array_get(hint, 3), "{'cell':7,'outcome':'loss','plies':2,'ending':null}");
    json_decref(hint);
}

static const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    assert_non_null(text);
    return text;
}

TEST(a_review_follows_the_outcome_from_move_to_move)
{
    struct niya_round round = square_game_at(7);
    json_t *analysis = written(GAME->coach.write_analysis, &round);
    const json_t *moves = json_object_get(analysis, "moves");
    assert_int_equal(json_array_size(moves), 7);
    for (size_t ply = 0; ply < 6; ply++) {
        const json_t *move = json_array_get(moves, ply);
        assert_int_equal(number_at(move, "seat"), ply % 2);
        assert_int_equal(number_at(move, "cell"), SQUARE[ply]);
        assert_string_not_equal(text_at(move, "after"),
                                text_at(json_array_get(moves, ply + 1), "before"));
    }
    assert_json(json_array_get(moves, 6),
                "{'seat':0,'cell':4,'before':'win','after':'win','best':[4]}");
    json_decref(analysis);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_agrees_with_a_naive_one),
        cmocka_unit_test(best_does_no_worse_than_its_verdict_whatever_the_other_plays),
        cmocka_unit_test(every_level_takes_a_win_but_only_easy_gives_one_away),
        cmocka_unit_test(a_hint_puts_the_quickest_win_first_and_the_quickest_loss_last),
        cmocka_unit_test(a_review_follows_the_outcome_from_move_to_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
