/* Which game a room plays, and with what options. */
#pragma once

#include "games/registry.h"

struct settings {
    int game;                 /* an index into GAMES */
    int variants[GAME_COUNT]; /* kept for each game, so that changing back restores them */
    bool hints;
};

#define DEFAULT_SETTINGS ((struct settings){.hints = true})

/* Applies whatever `game` and `options` the object has. Changes nothing if it refuses. */
struct refusal settings_read(struct settings *settings, const json_t *object);

/* Writes `game` and `options`. */
void settings_write(const struct settings *settings, struct writer *out);

bool settings_equal(const struct settings *a, const struct settings *b);
