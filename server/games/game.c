#include "games/registry.h"

#include <string.h>

const char *const LEVEL_NAMES[] = {"easy", "fair", "best", NULL};
const char *const RESULT_NAMES[] = {"won", "lost", "drawn", "quit", "alone", NULL};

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
