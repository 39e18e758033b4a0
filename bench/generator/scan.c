#include "scan.h"

#include <string.h>

#include "system.h"

bool span_starts(struct span span, const char *prefix)
{
    size_t length = strlen(prefix);
    return span.length >= length && memcmp(span.start, prefix, length) == 0;
}

struct span span_find(struct span span, const char *needle)
{
    size_t length = strlen(needle);
    const char *found = memmem(span.start, span.length, needle, length);
    if (!found)
        return (struct span){0};
    found += length;
    return (struct span){found, span.length - (size_t)(found - span.start)};
}

struct span span_after(struct span span, const char *needle)
{
    struct span rest = span_find(span, needle);
    if (!rest.start)
        fail("expected %s in %.*s", needle, SPAN_ARGUMENTS(span));
    return rest;
}

int span_number(struct span span)
{
    int number = 0;
    size_t digits = 0;
    for (; digits < span.length && span.start[digits] >= '0' && span.start[digits] <= '9'; digits++)
        number = number * 10 + (span.start[digits] - '0');
    if (digits == 0)
        fail("expected a number at %.*s", SPAN_ARGUMENTS(span));
    return number;
}

void span_copy_string(struct span span, char *text, size_t size)
{
    size_t length = span.length - span_after(span, "\"").length - 1;
    if (length >= size)
        fail("a string is too long: %.*s", SPAN_ARGUMENTS(span));
    memcpy(text, span.start, length);
    text[length] = '\0';
}
