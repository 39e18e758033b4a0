#pragma once

#include "games/game.h"

/* One more than the server has, for the game that the tests add. */
enum { MAX_GAMES = 3 };

extern const struct game *const GAMES[MAX_GAMES];
extern const int GAME_COUNT;

/* The index in GAMES, or -1; also for NULL. */
int game_find(const char *name);
