/* Picks fields out of a message by searching for their keys. A real parser would cost more than
 * the servers under test, and the generator wrote every name in these messages itself. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Bytes without a terminator. `start` is NULL for what was not found. */
struct span {
    const char *start;
    size_t length;
};

/* For "%.*s". */
#define SPAN_ARGUMENTS(span) (int)(span).length, (span).start

bool span_starts(struct span span, const char *prefix);

/* What follows the first `needle`, if there is one. */
struct span span_find(struct span span, const char *needle);

/* The same, for a `needle` that must be there. */
struct span span_after(struct span span, const char *needle);

/* The digits at its start. */
int span_number(struct span span);

/* Copies up to the next quotation mark. */
void span_copy_string(struct span span, char *text, size_t size);
