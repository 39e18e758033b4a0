/* Short ways into the protocol's JSON. All of them take NULL. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

int number_at(const json_t *object, const char *key);
bool flag_at(const json_t *object, const char *key);
/* Empty if it is missing. */
const char *text_at(const json_t *object, const char *key);
bool says(const json_t *object, const char *key, const char *text);
/* Whether the text is one of those that follow. */
#define IS_AMONG(text, ...) is_among(text, (const char *const[]){__VA_ARGS__, NULL})
bool is_among(const char *text, const char *const *texts);

bool has_number(const json_t *array, int number);

/* The object in the array that has this `seat`, or NULL. */
json_t *with_seat(const json_t *array, int seat);

json_t *seats_of(const json_t *state);
json_t *boards_of(const json_t *state);
