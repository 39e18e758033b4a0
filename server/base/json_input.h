/* Strict reading of JSON that strangers wrote. Every function takes NULL for a missing value. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "base/refusal.h"

enum { INPUT_MAX_BYTES = 4096, INPUT_MAX_DEPTH = 8 };

/* One object, within the limits above and with no repeated key. The caller releases it. */
struct refusal input_parse(const char *text, size_t length, json_t **object);

/* A whole number from `least` to `most`. */
bool input_int(const json_t *value, int least, int most, int *number);

/* The index of the text among `names`, which ends with NULL, or -1. */
int input_choice(const json_t *value, const char *const names[]);

/* The member, or NULL if it is missing or null. */
const json_t *input_optional(const json_t *object, const char *key);
