#include "games/registry.h"

#include <string.h>

#include "games/niya/niya.h"
#include "games/rollem/rollem.h"

const struct game *const GAMES[GAME_COUNT] = {&ROLLEM_GAME, &NIYA_GAME};

int game_find(const char *name)
{
    for (int i = 0; name && i < GAME_COUNT; i++)
        if (strcmp(name, GAMES[i]->name) == 0)
            return i;
    return -1;
}

int game_find_move(const struct game *game, const char *request)
{
    for (int i = 0; request && game->moves[i].request; i++)
        if (strcmp(request, game->moves[i].request) == 0)
            return i;
    return -1;
}
