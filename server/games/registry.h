#pragma once

#include "games/game.h"

enum { GAME_COUNT = 2 };

extern const struct game *const GAMES[GAME_COUNT];

/* The index in GAMES, or -1; also for NULL. */
int game_find(const char *name);

/* The index in the game's `moves`, or -1. */
int game_find_move(const struct game *game, const char *request);
