#include "base/memory.h"
#include "games/bits.h"
#include "games/rollem/rules.h"
#include "helpers.h"

#define PIN(number) (1U << ((number)-1))

static struct board rolled(enum pull_rule rule, unsigned pins, int total)
{
    struct board board = {.pins = (uint16_t)pins, .status = BOARD_ROLL};
    assert_accepted(board_roll(&board, rule, (struct dice){total / 2, total - total / 2}));
    return board;
}

static int sum_of(unsigned pins)
{
    int sum = 0;
    for (int pin = 1; pin <= PIN_COUNT; pin++)
        sum += pins & PIN(pin) ? pin : 0;
    return sum;
}

static bool is_listed(struct pulls pulls, unsigned pins)
{
    for (int i = 0; i < pulls.count; i++)
        if (pulls.pins[i] == pins)
            return true;
    return false;
}

/* Tries every subset of the standing pins, and returns how many could be pulled. */
static int check_pulls(enum pull_rule rule, unsigned standing, int total)
{
    struct board before = rolled(rule, standing, total);
    struct pulls listed = board_pulls(&before, rule);
    int count = 0;
    for (unsigned pins = standing; pins; pins = (pins - 1) & standing) {
        bool legal = sum_of(pins) == total && (rule == RULE_ANY || bits_count(pins) <= 2);
        struct board board = before;
        assert_int_equal(!refused(board_pull(&board, rule, pins)), legal);
        assert_int_equal(board.pins, legal ? standing & ~pins : standing);
        assert_int_equal(is_listed(listed, pins), legal);
        count += legal;
    }
    assert_int_equal(listed.count, count);
    assert_int_equal(before.status, count ? BOARD_PULL : BOARD_STUCK);
    return count;
}

TEST(every_board_and_total_has_exactly_its_legal_pulls)
{
    const int expected[] = {[RULE_PAIRS] = 12032, [RULE_ANY] = 15232};
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        int count = 0;
        for (unsigned standing = 0; standing <= ALL_PINS; standing++)
            for (int total = 2; total <= 12; total++)
                count += check_pulls(rule, standing, total);
        assert_int_equal(count, expected[rule]);
    }
}

TEST(three_pins_make_a_total_only_under_any)
{
    assert_int_equal(rolled(RULE_PAIRS, PIN(1) | PIN(2) | PIN(3), 6).status, BOARD_STUCK);
    assert_int_equal(rolled(RULE_ANY, PIN(3) | PIN(5), 9).status, BOARD_STUCK);

    struct board board = rolled(RULE_ANY, PIN(1) | PIN(2) | PIN(3), 6);
    assert_accepted(board_pull(&board, RULE_ANY, PIN(1) | PIN(2) | PIN(3)));
    assert_int_equal(board.status, BOARD_CLEARED);
}

TEST(a_pin_that_is_not_standing_cannot_be_pulled)
{
    struct board board = rolled(RULE_PAIRS, ALL_PINS & ~PIN(2), 11);
    assert_refused(board_pull(&board, RULE_PAIRS, PIN(2) | PIN(9)), "illegal_pull");
    assert_refused(board_pull(&board, RULE_PAIRS, PIN(11)), "illegal_pull");
    assert_refused(board_pull(&board, RULE_PAIRS, 0), "illegal_pull");
}

TEST(the_longest_board_has_ten_rolls)
{
    struct board board = {.pins = ALL_PINS, .status = BOARD_ROLL};
    for (int pin = 2; pin <= PIN_COUNT; pin++) {
        assert_accepted(board_roll(&board, RULE_PAIRS, (struct dice){pin / 2, pin - pin / 2}));
        assert_accepted(board_pull(&board, RULE_PAIRS, PIN(pin)));
    }
    assert_accepted(board_roll(&board, RULE_PAIRS, (struct dice){1, 1}));
    assert_int_equal(board.status, BOARD_STUCK);
    assert_int_equal(board.turn_count, MAX_TURNS);
}

/* The values come from Python's hmac module, with the bytes 0 to 31 as the key. */
TEST(dice_follow_the_published_formula)
{
    static const struct {
        int seat, roll;
        struct dice dice;
    } CASES[] = {
        {0, 0, {4, 1}},  {0, 1, {4, 3}},      {1, 0, {4, 2}},
        {7, 9, {1, 1}},  {123456, 3, {3, 6}}, {0, 5, {1, 2}}, /* the second byte is 255 */
        {2, 4, {4, 3}},                                       /* the first is 252 */
        {31, 0, {2, 6}},                                      /* the second is 253 */
    };
    struct digest seed;
    for (int i = 0; i < DIGEST_SIZE; i++)
        seed.bytes[i] = (uint8_t)i;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct dice dice = dice_from_seed(&seed, CASES[i].seat, CASES[i].roll);
        assert_int_equal(dice.first, CASES[i].dice.first);
        assert_int_equal(dice.second, CASES[i].dice.second);
    }
}

/* A journal holds the seed, not what was dealt from it, so this may never change. */
TEST(a_seed_always_deals_the_same_colors)
{
    struct digest seed = {{0}};
    assert_string_equal(board_deal(0, &seed).colors, "grbgbgrbbg");
    assert_string_equal(board_deal(1, &seed).colors, "gbrrbbbbbb");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_and_total_has_exactly_its_legal_pulls),
        cmocka_unit_test(three_pins_make_a_total_only_under_any),
        cmocka_unit_test(a_pin_that_is_not_standing_cannot_be_pulled),
        cmocka_unit_test(the_longest_board_has_ten_rolls),
        cmocka_unit_test(dice_follow_the_published_formula),
        cmocka_unit_test(a_seed_always_deals_the_same_colors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
