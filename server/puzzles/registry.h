/* The games that have puzzles. Their functions are pure, and for any thread. */
#pragma once

#include <jansson.h>

#include "base/writer.h"
#include "puzzles/day.h"

/* Both functions write the members of an answer. An attempt carries its whole puzzle, so it needs
 * no date and nothing is kept between two. */
struct puzzle_game {
    const char *name;
    const char *title; /* for link previews */
    void (*write_daily)(struct day day, struct writer *out);
    struct refusal (*check_attempt)(const json_t *request, bool with_hint, struct writer *out);
};

/* NULL if there is none. */
const struct puzzle_game *puzzle_game_find(const char *name);
