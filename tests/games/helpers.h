/* Shared by the games' tests. JSON in their literals has ' for ". */
#pragma once

#include "games/game.h"
#include "support/check.h"

#define assert_accepted(refusal) assert_string_equal(code_of(refusal), "accepted")
#define assert_refused(refusal, code) assert_string_equal(code_of(refusal), code)

const char *code_of(struct refusal refusal);

struct digest seed_number(int number);

/* The caller releases what these three return. */
json_t *parse(const char *literal);
/* What a game's write_view, save or write_analysis says of a round. */
json_t *written(void (*write)(const void *round, struct writer *out), const void *round);
json_t *hint_of(const struct game *game, const void *round, int seat);

void assert_json(const json_t *actual, const char *expected);

/* Each member of `expected` is in the view, with that value. */
void assert_view(const struct game *game, const void *round, const char *expected);
void assert_event(const struct game *game, const void *round, int seat, struct move move,
                  const char *expected);

bool won(const struct game *game, const void *round, int seat);

/* The game's first option has this value, and the others their first. */
#define VARIANT(value) ((const uint8_t[MAX_GAME_OPTIONS]){(uint8_t)(value)})

bool load_literal(const struct game *game, void *round, int variant, const char *saved);
struct refusal read_literal(const struct game *game, int kind, const char *request,
                            struct move *move);

double number_at(const json_t *object, const char *key);
void assert_near(double actual, double expected, double tolerance);
