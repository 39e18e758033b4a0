/* Reading the members of a stored record. Each reader leaves its target alone if the member is
 * missing, and is false if it is wrong. */
#pragma once

#include <limits.h>

#include "base/json_input.h"
#include "core/model/name.h"
#include "core/ports.h"

/* Far enough below the types' limits that counting on from them cannot overflow. */
#define MOST_COUNT (INT_MAX / 2)
#define MOST_WIDE (INT64_MAX / 4)

/* NULL if it is not JSON. The caller releases it. */
json_t *record_parse(struct blob blob);

bool read_count(const json_t *object, const char *key, int *count);
bool read_wide(const json_t *object, const char *key, int64_t *number);
bool read_flag(const json_t *object, const char *key, bool *flag);
bool read_choice(const json_t *object, const char *key, const char *const names[], int *choice);
bool read_digest(const json_t *object, const char *key, struct digest *digest);
/* An array of exactly `count` numbers from -1 up, where null is -1. */
bool read_numbers(const json_t *object, const char *key, int *numbers, int count);
/* NULL if it is missing or not text. */
struct name *read_name(const json_t *object, const char *key);

/* Has `read` take each element of an array of up to `most`. */
bool read_each(const json_t *object, const char *key, size_t most,
               bool read(const json_t *element, void *context), void *context);

/* Nothing for zero. */
void write_count(struct writer *out, const char *key, int64_t count);
