/* Whole games on tiles laid in order, where a cell matches those in its row and its column. Each
 * list ends with -1. */
#pragma once

#include "games/niya/rules.h"
#include "helpers.h"

static const int DIAGONAL[] = {0, 1, 5, 6, 10, 11, 15, -1};
static const int SQUARE[] = {0, 2, 1, 9, 5, 6, 4, -1};
static const int BLOCK[] = {1, 2, 3, 7, 4, 8, 12, 0, -1};
static const int FULL[] = {0, 1, 2, 3, 7, 5, 6, 4, 8, 9, 10, 11, 15, 14, 13, 12, -1};
static const int FULL_WITH_LINE[] = {0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 11, 10, 14, 15, 13, 12, -1};
static const int NO_MOVES[] = {-1};

static inline struct garden garden_after(enum full_board full_board, const int *cells)
{
    uint8_t tiles[CELL_COUNT];
    for (int cell = 0; cell < CELL_COUNT; cell++)
        tiles[cell] = (uint8_t)cell;
    struct garden garden = garden_lay(full_board, tiles);
    for (; *cells >= 0; cells++)
        assert_accepted(garden_place(&garden, *cells));
    return garden;
}
