#include "games/niya/rules.h"

#include <assert.h>
#include <string.h>

#include "games/bits.h"

/* Each hex digit is a row, the top one last. */
const uint16_t SHAPES[SHAPE_COUNT] = {
    0x000f, 0x00f0, 0x0f00, 0xf000, /* rows */
    0x1111, 0x2222, 0x4444, 0x8888, /* columns */
    0x8421, 0x1248,                 /* diagonals */
    0x0033, 0x0066, 0x00cc,         /* squares at the top, */
    0x0330, 0x0660, 0x0cc0,         /* in the middle */
    0x3300, 0x6600, 0xcc00,         /* and at the bottom */
};

const char *const PLANT_NAMES[] = {"maple", "cherry", "pine", "iris", NULL};
const char *const SYMBOL_NAMES[] = {"sun", "poem", "bird", "rain", NULL};
const char *const FULL_BOARD_NAMES[] = {"last_wins", "draw", NULL};
const char *const ENDING_NAMES[] = {NULL, "line", "square", "block", "draw", "resign"};

struct garden garden_lay(enum full_board full_board, const uint8_t tiles[CELL_COUNT])
{
    struct garden garden = {.full_board = full_board, .legal = BORDER_CELLS};
    memcpy(garden.tiles, tiles, sizeof garden.tiles);
    return garden;
}

struct garden garden_shuffle(enum full_board full_board, struct rng *rng)
{
    uint8_t tiles[CELL_COUNT] = {0};
    for (int tile = 1; tile < CELL_COUNT; tile++) {
        int cell = rng_below(rng, tile + 1);
        tiles[tile] = tiles[cell];
        tiles[cell] = (uint8_t)tile;
    }
    return garden_lay(full_board, tiles);
}

struct garden garden_at(const struct garden *garden, int ply)
{
    assert(ply >= 0 && ply <= garden->move_count);
    struct garden earlier = garden_lay(garden->full_board, garden->tiles);
    for (int i = 0; i < ply; i++)
        garden_place(&earlier, garden->moves[i]);
    return earlier;
}

unsigned garden_matches(const struct garden *garden, int cell)
{
    int tile = garden->tiles[cell];
    unsigned matches = 0;
    for (int other = 0; other < CELL_COUNT; other++)
        if (tile_plant(garden->tiles[other]) == tile_plant(tile) ||
            tile_symbol(garden->tiles[other]) == tile_symbol(tile))
            matches |= cell_bit(other);
    return matches & ~cell_bit(cell);
}

static unsigned taken_cells(const struct garden *garden)
{
    return garden->tokens[0] | garden->tokens[1];
}

static struct refusal check_cell(const struct garden *garden, int cell)
{
    if (garden->ending != ENDING_NONE)
        return refuse("round_over", "No token can follow the end of the game.");
    if (cell < 0 || cell >= CELL_COUNT)
        return refuse("illegal_cell", "Cells are numbered from 0 to 15.");
    if (garden->legal & cell_bit(cell))
        return ACCEPTED;
    if (taken_cells(garden) & cell_bit(cell))
        return refuse("illegal_cell", "That tile already has a token.");
    if (garden->move_count == 0)
        return refuse("illegal_cell", "The first token must go on a border tile.");
    return refuse("illegal_cell", "The tile must share its plant or symbol with the last one.");
}

/* `tokens` are those of the player who has just moved. */
static void judge(struct garden *garden, unsigned tokens)
{
    for (int i = 0; i < SHAPE_COUNT; i++) {
        if (bits_contain(tokens, SHAPES[i])) {
            garden->ending = i < LINE_COUNT ? ENDING_LINE : ENDING_SQUARE;
            garden->winning = SHAPES[i];
            garden->legal = 0;
            return;
        }
    }
    if (garden->move_count == CELL_COUNT && garden->full_board == FULL_BOARD_DRAW)
        garden->ending = ENDING_DRAW;
    else if (!garden->legal)
        garden->ending = ENDING_BLOCK;
}

struct refusal garden_place(struct garden *garden, int cell)
{
    struct refusal refusal = check_cell(garden, cell);
    if (refused(refusal))
        return refusal;

    uint16_t *tokens = &garden->tokens[garden->move_count % 2];
    *tokens |= cell_bit(cell);
    garden->moves[garden->move_count++] = (uint8_t)cell;
    garden->legal = (uint16_t)(garden_matches(garden, cell) & ~taken_cells(garden));
    judge(garden, *tokens);
    return ACCEPTED;
}
