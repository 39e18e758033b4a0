#include "puzzles/registry.h"

#include <string.h>

#include "base/memory.h"
#include "puzzles/niya.h"
#include "puzzles/rollem.h"

static const struct puzzle_game GAMES[] = {
    {"rollem", "The daily Roll-Em puzzle", rollem_write_daily, rollem_check_attempt},
    {"niya", "The daily Niya puzzle", niya_write_daily, niya_check_attempt},
};

const struct puzzle_game *puzzle_game_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(GAMES); i++)
        if (strcmp(GAMES[i].name, name) == 0)
            return &GAMES[i];
    return NULL;
}
