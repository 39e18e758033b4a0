/* A piece of a longer text, and the comma lists that headers and flags are made of. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct span {
    const char *text; /* no terminator; NULL once a list is used up */
    size_t length;
};

struct span span_of(const char *text);

/* Both ignore the case of letters. `span_skip` removes the prefix if it is there. */
bool span_is(struct span span, const char *text);
bool span_skip(struct span *span, const char *prefix);

/* Takes the first or last item off a list, without the blanks around it. False at the end. */
bool span_take_first(struct span *list, char separator, struct span *item);
bool span_take_last(struct span *list, char separator, struct span *item);

/* Decimal digits alone, up to `most`. */
bool span_number(struct span span, int most, int *number);

/* Adds a terminator. False if it does not fit. */
bool span_copy(struct span span, char *buffer, size_t size);
