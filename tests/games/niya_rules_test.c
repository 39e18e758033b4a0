#include "games/bits.h"
#include "niya_games.h"

/* How the game stands once a player holds these cells. */
static struct garden holding(unsigned cells)
{
    struct garden garden = garden_after(FULL_BOARD_LAST_WINS, NO_MOVES);
    garden.tokens[0] = cells & (cells - 1);
    garden.legal = ALL_CELLS;
    assert_accepted(garden_place(&garden, bits_lowest(cells)));
    return garden;
}

static void assert_wins(enum ending ending, int a, int b, int c, int d)
{
    unsigned cells = cell_bit(a) | cell_bit(b) | cell_bit(c) | cell_bit(d);
    assert_int_equal(holding(cells).ending, ending);
    assert_int_equal(holding(cells).winning, cells);
}

TEST(ten_lines_and_nine_squares_win)
{
    for (int i = 0; i < 4; i++) {
        assert_wins(ENDING_LINE, 4 * i, 4 * i + 1, 4 * i + 2, 4 * i + 3);
        assert_wins(ENDING_LINE, i, i + 4, i + 8, i + 12);
    }
    assert_wins(ENDING_LINE, 0, 5, 10, 15);
    assert_wins(ENDING_LINE, 3, 6, 9, 12);
    for (int corner = 0; corner < 12; corner++)
        if (corner % 4 < 3)
            assert_wins(ENDING_SQUARE, corner, corner + 1, corner + 4, corner + 5);
}

TEST(nothing_else_is_a_shape)
{
    int fours = 0;
    int sets = 0;
    for (unsigned cells = 1; cells <= ALL_CELLS; cells++) {
        bool wins = holding(cells).winning != 0;
        sets += wins;
        fours += wins && bits_count(cells) == 4;
    }
    assert_int_equal(fours, 19);
    assert_int_equal(sets, 34671);
}

TEST(the_first_token_goes_on_the_border)
{
    for (int cell = -1; cell <= CELL_COUNT; cell++) {
        struct garden garden = garden_after(FULL_BOARD_LAST_WINS, NO_MOVES);
        bool inner = cell == 5 || cell == 6 || cell == 9 || cell == 10;
        bool legal = cell >= 0 && cell < CELL_COUNT && !inner;
        assert_refused(garden_place(&garden, cell), legal ? "accepted" : "illegal_cell");
    }
}

TEST(later_tokens_go_on_a_free_tile_with_the_same_plant_or_symbol)
{
    struct rng rng = {1};
    for (int game = 0; game < 300; game++) {
        struct garden garden = garden_shuffle(FULL_BOARD_LAST_WINS, &rng);
        assert_accepted(garden_place(&garden, 0));
        unsigned taken = cell_bit(0);
        int last = garden.tiles[0];
        while (garden.ending == ENDING_NONE) {
            int cell = rng_below(&rng, CELL_COUNT);
            int tile = garden.tiles[cell];
            bool legal =
                !(taken & cell_bit(cell)) && (tile / 4 == last / 4 || tile % 4 == last % 4);
            assert_refused(garden_place(&garden, cell), legal ? "accepted" : "illegal_cell");
            if (legal) {
                taken |= cell_bit(cell);
                last = tile;
            }
        }
        assert_int_equal(garden.move_count, bits_count(taken));
    }
}

TEST(a_shape_or_a_block_ends_the_game)
{
    for (int rule = 0; rule < FULL_BOARD_COUNT; rule++) {
        assert_int_equal(garden_after(rule, DIAGONAL).ending, ENDING_LINE);
        assert_int_equal(garden_after(rule, BLOCK).ending, ENDING_BLOCK);
        struct garden garden = garden_after(rule, SQUARE);
        assert_int_equal(garden.ending, ENDING_SQUARE);
        assert_int_equal(garden.legal, 0);
        assert_refused(garden_place(&garden, 7), "round_over");
    }
}

TEST(a_full_board_is_a_block_or_a_draw_unless_its_last_token_makes_a_shape)
{
    assert_int_equal(garden_after(FULL_BOARD_LAST_WINS, FULL).ending, ENDING_BLOCK);
    assert_int_equal(garden_after(FULL_BOARD_DRAW, FULL).ending, ENDING_DRAW);
    assert_int_equal(garden_after(FULL_BOARD_LAST_WINS, FULL_WITH_LINE).ending, ENDING_LINE);
    assert_int_equal(garden_after(FULL_BOARD_DRAW, FULL_WITH_LINE).ending, ENDING_LINE);
}

TEST(a_shuffle_lays_each_tile_once_and_anywhere_alike)
{
    struct rng rng = {1};
    int counts[CELL_COUNT][CELL_COUNT] = {{0}};
    for (int i = 0; i < 1000 * CELL_COUNT; i++) {
        struct garden garden = garden_shuffle(FULL_BOARD_LAST_WINS, &rng);
        unsigned seen = 0;
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            seen |= 1U << garden.tiles[cell];
            counts[cell][garden.tiles[cell]]++;
        }
        assert_int_equal(seen, 0xffff);
    }
    for (int cell = 0; cell < CELL_COUNT; cell++)
        for (int tile = 0; tile < CELL_COUNT; tile++)
            assert_in_range(counts[cell][tile], 850, 1150);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_lines_and_nine_squares_win),
        cmocka_unit_test(nothing_else_is_a_shape),
        cmocka_unit_test(the_first_token_goes_on_the_border),
        cmocka_unit_test(later_tokens_go_on_a_free_tile_with_the_same_plant_or_symbol),
        cmocka_unit_test(a_shape_or_a_block_ends_the_game),
        cmocka_unit_test(a_full_board_is_a_block_or_a_draw_unless_its_last_token_makes_a_shape),
        cmocka_unit_test(a_shuffle_lays_each_tile_once_and_anywhere_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
