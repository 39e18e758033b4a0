#include <math.h>

#include "base/memory.h"
#include "games/bits.h"
#include "games/rollem/rollem.h"
#include "games/rollem/round.h"
#include "games/rollem/solver.h"
#include "helpers.h"

static const struct game *const GAME = &ROLLEM_GAME;

static double real(int64_t parts)
{
    return (double)parts / (double)PROSPECT_UNIT;
}

TEST(full_blocks_have_their_known_values)
{
    static const struct {
        enum pull_rule rule;
        unsigned pins;
        int64_t clears, in;
        double left;
    } CASES[] = {
        {RULE_PAIRS, ALL_PINS, 3732874949, 117546246144, 2.953379},
        {RULE_ANY, ALL_PINS, 594167327, 14693280768, 2.747928},
        {RULE_ANY, ALL_PINS >> 1, 466473281, 6530347008, 2.195539},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct prospect prospect = rollem_prospects(CASES[i].rule)[CASES[i].pins];
        assert_int_equal(PROSPECT_UNIT % CASES[i].in, 0);
        assert_int_equal(prospect.clear_chance, PROSPECT_UNIT / CASES[i].in * CASES[i].clears);
        assert_near(real(prospect.expected_left), CASES[i].left, 5e-7);
    }
}

/* In floating point, die by die, and with its own idea of a legal pull. */
static void check_against_naive(enum pull_rule rule)
{
    int sums[ALL_PINS + 1] = {0};
    double left[ALL_PINS + 1] = {0};
    double clear[ALL_PINS + 1] = {1};
    for (unsigned pins = 1; pins <= ALL_PINS; pins++) {
        sums[pins] = sums[pins & (pins - 1)] + bits_lowest(pins) + 1;
        for (int dice = 0; dice < 36; dice++) {
            double fewest = bits_count(pins);
            double likeliest = 0;
            for (unsigned pull = pins; pull; pull = (pull - 1) & pins) {
                if (sums[pull] != dice / 6 + dice % 6 + 2 ||
                    (rule == RULE_PAIRS && bits_count(pull) > 2))
                    continue;
                fewest = fmin(fewest, left[pins ^ pull]);
                likeliest = fmax(likeliest, clear[pins ^ pull]);
            }
            left[pins] += fewest / 36;
            clear[pins] += likeliest / 36;
        }
        assert_near(real(rollem_prospects(rule)[pins].expected_left), left[pins], 1e-12);
        assert_near(real(rollem_prospects(rule)[pins].clear_chance), clear[pins], 1e-12);
    }
}

TEST(every_board_agrees_with_a_naive_solver)
{
    check_against_naive(RULE_PAIRS);
    check_against_naive(RULE_ANY);
}

static struct rollem_round rolled(unsigned pins, struct dice dice)
{
    struct rollem_round round = {.board_count = 1};
    round.boards[0] = (struct board){.pins = (uint16_t)pins, .status = BOARD_ROLL};
    assert_accepted(board_roll(&round.boards[0], RULE_PAIRS, dice));
    return round;
}

/* Pin 3 alone goes with 2 throws in 36. Pins 1 and 2 go together with 2, and pin 2 with 1. */
TEST(a_hint_gives_each_pull_its_figures_best_first)
{
    struct rollem_round round = rolled(pin_bit(1) | pin_bit(2) | pin_bit(3), (struct dice){1, 2});
    json_t *hint = hint_of(GAME, &round, 0);
    assert_json(hint, "[{'pins':[1,2],'expected_left':0.944444444,'clear_chance':0.055555556},"
                      "{'pins':[3],'expected_left':1.861111111,'clear_chance':0.055555556}]");
    json_decref(hint);
}

static struct rollem_round played(enum pull_rule rule, enum level level, int number)
{
    struct digest seed = seed_number(number);
    struct rng rng = {(uint64_t)number};
    struct rollem_round round = {0};
    GAME->deal(&round, &(struct deal){VARIANT(rule), &seed, (int[]){0}, .seat_count = 1});
    GAME->admit(&round, 0, true, &seed);
    while (!GAME->over(&round))
        assert_accepted(GAME->play(&round, 0, GAME->coach.choose(&round, 0, level, &rng), &seed));
    return round;
}

/* Returns the pins lost by choice. */
static double check_review(const struct rollem_round *round)
{
    json_t *analysis = written(GAME->coach.write_analysis, round);
    const json_t *board = json_array_get(json_object_get(analysis, "boards"), 0);
    const json_t *turns = json_object_get(board, "turns");
    assert_int_equal(json_array_size(turns), round->boards[0].turn_count);

    double luck = 0;
    double choice = 0;
    for (size_t i = 0; i < json_array_size(turns); i++) {
        const json_t *turn = json_array_get(turns, i);
        bool was_best = json_equal(json_object_get(turn, "pulled"), json_object_get(turn, "best"));
        assert_true(was_best ? number_at(turn, "choice") == 0 : number_at(turn, "choice") > 0);
        luck += number_at(turn, "luck");
        choice += number_at(turn, "choice");
    }
    assert_near(number_at(board, "luck"), luck, 1e-8);
    assert_near(number_at(board, "choice"), choice, 1e-8);
    assert_near(number_at(board, "pins_left"), bits_count(round->boards[0].pins), 0);
    assert_near(number_at(board, "par") + luck + choice, number_at(board, "pins_left"), 1e-8);
    json_decref(analysis);
    return choice;
}

TEST(reviews_add_up_and_higher_levels_lose_less_by_choice)
{
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        double lost[LEVEL_BEST + 1] = {0};
        for (int level = LEVEL_EASY; level <= LEVEL_BEST; level++) {
            for (int number = 0; number < 60; number++) {
                struct rollem_round round = played(rule, level, number);
                lost[level] += check_review(&round);
            }
        }
        assert_true(lost[LEVEL_EASY] > lost[LEVEL_FAIR]);
        assert_true(lost[LEVEL_FAIR] > 0);
        assert_true(lost[LEVEL_BEST] == 0);
    }
}

TEST(a_roll_that_was_walked_away_from_has_no_pull_to_judge)
{
    struct rollem_round round = rolled(ALL_PINS, (struct dice){4, 5});
    GAME->withdraw(&round, 0, WITHDRAWAL_LEFT);
    json_t *analysis = written(GAME->coach.write_analysis, &round);
    const json_t *board = json_array_get(json_object_get(analysis, "boards"), 0);
    const json_t *turn = json_array_get(json_object_get(board, "turns"), 0);
    assert_json(json_object_get(turn, "dice"), "[4,5]");
    assert_json(json_object_get(turn, "pins"), "[1,2,3,4,5,6,7,8,9,10]");
    assert_json(json_object_get(turn, "pulled"), "null");
    assert_json(json_object_get(turn, "best"), "null");
    assert_json(json_object_get(turn, "choice"), "0");
    json_decref(analysis);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(full_blocks_have_their_known_values),
        cmocka_unit_test(every_board_agrees_with_a_naive_solver),
        cmocka_unit_test(a_hint_gives_each_pull_its_figures_best_first),
        cmocka_unit_test(reviews_add_up_and_higher_levels_lose_less_by_choice),
        cmocka_unit_test(a_roll_that_was_walked_away_from_has_no_pull_to_judge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
