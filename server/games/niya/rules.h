/* Niya's garden of tiles and the tokens on it. A set of cells is a number whose lowest bit is
 * cell 0, the top left. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/refusal.h"
#include "base/rng.h"

enum {
    CELL_COUNT = 16,
    ALL_CELLS = 0xffff,
    BORDER_CELLS = 0xf99f,
    SYMBOL_COUNT = 4,
    LINE_COUNT = 10,
    SHAPE_COUNT = 19,
};

/* The winning fours: the lines, then the squares. */
extern const uint16_t SHAPES[SHAPE_COUNT];

enum full_board { FULL_BOARD_LAST_WINS, FULL_BOARD_DRAW, FULL_BOARD_COUNT };

enum ending { ENDING_NONE, ENDING_LINE, ENDING_SQUARE, ENDING_BLOCK, ENDING_DRAW, ENDING_RESIGN };

/* By number, then NULL. */
extern const char *const PLANT_NAMES[], *const SYMBOL_NAMES[], *const FULL_BOARD_NAMES[];

/* By ending; NULL for none. */
extern const char *const ENDING_NAMES[];

struct garden {
    enum full_board full_board;
    enum ending ending; /* as the tokens tell it, so never a resignation */
    int move_count;
    uint8_t tiles[CELL_COUNT]; /* by cell */
    uint8_t moves[CELL_COUNT]; /* the cells played */
    uint16_t tokens[2];        /* the starter's cells, and the other's */
    uint16_t legal;            /* for the next token; empty after an ending */
    uint16_t winning;          /* the line or square that ended the game */
};

static inline unsigned cell_bit(int cell)
{
    return 1U << cell;
}

static inline int tile_plant(int tile)
{
    return tile / SYMBOL_COUNT;
}

static inline int tile_symbol(int tile)
{
    return tile % SYMBOL_COUNT;
}

/* Without tokens. `tiles` holds each of 0 to 15 once. */
struct garden garden_lay(enum full_board full_board, const uint8_t tiles[CELL_COUNT]);
struct garden garden_shuffle(enum full_board full_board, struct rng *rng);

/* The garden as it was after `ply` of its moves. */
struct garden garden_at(const struct garden *garden, int ply);

/* The other cells whose tile shares its plant or its symbol with this one's. */
unsigned garden_matches(const struct garden *garden, int cell);

/* Places the next token. */
struct refusal garden_place(struct garden *garden, int cell);
