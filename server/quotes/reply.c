#include "quotes/reply.h"

#include <jansson.h>
#include <string.h>
#include <utf8proc.h>

/* Invisible formatting counts as unprintable, since it can reorder the text around it. */
static bool is_printable(utf8proc_category_t category)
{
    return category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_CF &&
           category != UTF8PROC_CATEGORY_CO && category != UTF8PROC_CATEGORY_CN &&
           category != UTF8PROC_CATEGORY_ZL && category != UTF8PROC_CATEGORY_ZP;
}

/* Copies a string without the spaces around it, if it is printable and fits. */
static bool copy_trimmed(const json_t *value, char *copy, size_t size)
{
    const char *text = json_string_value(value);
    if (!text)
        return false;

    const char *start = text, *end = text;
    while (*text) {
        utf8proc_int32_t character = 0;
        utf8proc_ssize_t width = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
        utf8proc_category_t category = utf8proc_category(character);
        if (width < 1 || !is_printable(category))
            return false;
        text += width;
        if (category != UTF8PROC_CATEGORY_ZS)
            end = text;
        else if (start == end)
            start = end = text;
    }

    size_t length = (size_t)(end - start);
    if (length >= size)
        return false;
    memcpy(copy, start, length);
    copy[length] = '\0';
    return true;
}

static bool read_quote(const json_t *object, struct quote *quote)
{
    const json_t *author = json_object_get(object, "author");
    quote->author[0] = '\0';
    if (json_is_string(author) && !copy_trimmed(author, quote->author, sizeof quote->author))
        return false;
    return copy_trimmed(json_object_get(object, "content"), quote->text, sizeof quote->text) &&
           quote->text[0] != '\0';
}

int reply_parse(const char *body, size_t length, struct quote *quotes, int most)
{
    if (length == 0 || length > REPLY_MAX_BYTES)
        return 0;
    json_t *reply = json_loadb(body, length, 0, NULL);
    bool many = json_is_array(reply);
    size_t offered = many ? json_array_size(reply) : 1;

    int count = 0;
    for (size_t i = 0; i < offered && count < most; i++)
        count += read_quote(many ? json_array_get(reply, i) : reply, &quotes[count]);
    json_decref(reply);
    return count;
}
