#include "base/span.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

static struct span trimmed(const char *start, const char *end)
{
    while (start < end && isblank((unsigned char)*start))
        start++;
    while (start < end && isblank((unsigned char)end[-1]))
        end--;
    return (struct span){start, (size_t)(end - start)};
}

struct span span_of(const char *text)
{
    return (struct span){text, strlen(text)};
}

bool span_is(struct span span, const char *text)
{
    return span_skip(&span, text) && span.length == 0;
}

bool span_skip(struct span *span, const char *prefix)
{
    size_t length = strlen(prefix);
    if (span->length < length || strncasecmp(span->text, prefix, length) != 0)
        return false;
    *span = (struct span){span->text + length, span->length - length};
    return true;
}

bool span_take_first(struct span *list, char separator, struct span *item)
{
    if (!list->text)
        return false;
    const char *end = list->text + list->length;
    const char *cut = memchr(list->text, separator, list->length);
    *item = trimmed(list->text, cut ? cut : end);
    *list = cut ? (struct span){cut + 1, (size_t)(end - cut - 1)} : (struct span){0};
    return true;
}

bool span_take_last(struct span *list, char separator, struct span *item)
{
    if (!list->text)
        return false;
    const char *cut = memrchr(list->text, separator, list->length);
    *item = trimmed(cut ? cut + 1 : list->text, list->text + list->length);
    *list = cut ? (struct span){list->text, (size_t)(cut - list->text)} : (struct span){0};
    return true;
}

bool span_number(struct span span, int most, int *number)
{
    int64_t value = 0;
    for (size_t i = 0; i < span.length; i++) {
        if (!isdigit((unsigned char)span.text[i]))
            return false;
        value = value * 10 + (span.text[i] - '0');
        if (value > most)
            return false;
    }
    *number = (int)value;
    return span.length > 0;
}

bool span_copy(struct span span, char *buffer, size_t size)
{
    if (span.length >= size)
        return false;
    memcpy(buffer, span.text, span.length);
    buffer[span.length] = '\0';
    return true;
}
