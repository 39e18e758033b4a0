#include "base/writer.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void writer_reset(struct writer *out)
{
    out->length = 0;
    out->needs_comma = false;
}

void writer_free(struct writer *out)
{
    free(out->text);
    *out = (struct writer){0};
}

static inline char *extend(struct writer *out, size_t size)
{
    if (!out->text || out->capacity - out->length < size) {
        out->capacity = 2 * (out->length + size) + 256;
        out->text = memory_resize(out->text, out->capacity);
    }
    out->length += size;
    return out->text + out->length - size;
}

static inline void put(struct writer *out, const char *bytes, size_t size)
{
    memcpy(extend(out, size), bytes, size);
}

static inline void put_char(struct writer *out, char c)
{
    *extend(out, 1) = c;
}

static void begin_value(struct writer *out, const char *key)
{
    if (out->needs_comma)
        put_char(out, ',');
    out->needs_comma = true;
    if (key) {
        put_char(out, '"');
        put(out, key, strlen(key));
        put(out, "\":", 2);
    }
}

static void write_literal(struct writer *out, const char *key, const char *literal)
{
    begin_value(out, key);
    put(out, literal, strlen(literal));
}

static void open_bracket(struct writer *out, const char *key, char bracket)
{
    begin_value(out, key);
    put_char(out, bracket);
    out->needs_comma = false;
}

static void close_bracket(struct writer *out, char bracket)
{
    put_char(out, bracket);
    out->needs_comma = true;
}

void write_object(struct writer *out, const char *key)
{
    open_bracket(out, key, '{');
}

void write_object_end(struct writer *out)
{
    close_bracket(out, '}');
}

void write_array(struct writer *out, const char *key)
{
    open_bracket(out, key, '[');
}

void write_array_end(struct writer *out)
{
    close_bracket(out, ']');
}

void write_null(struct writer *out, const char *key)
{
    write_literal(out, key, "null");
}

void write_bool(struct writer *out, const char *key, bool value)
{
    write_literal(out, key, value ? "true" : "false");
}

void write_flag(struct writer *out, const char *key, bool set)
{
    if (set)
        write_bool(out, key, true);
}

void write_int(struct writer *out, const char *key, int64_t value)
{
    char digits[20];
    size_t count = 0;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do {
        digits[count++] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);

    begin_value(out, key);
    if (value < 0)
        put_char(out, '-');
    while (count)
        put_char(out, digits[--count]);
}

void write_ints(struct writer *out, const char *key, const int *values, int count)
{
    write_array(out, key);
    for (int i = 0; i < count; i++)
        write_int(out, NULL, values[i]);
    write_array_end(out);
}

void write_index(struct writer *out, const char *key, int value)
{
    if (value < 0)
        write_null(out, key);
    else
        write_int(out, key, value);
}

void write_bits(struct writer *out, const char *key, uint32_t bits, int first)
{
    write_array(out, key);
    for (; bits; bits &= bits - 1)
        write_int(out, NULL, first + __builtin_ctz(bits));
    write_array_end(out);
}

void write_real(struct writer *out, const char *key, double value)
{
    assert(isfinite(value));
    char number[32];
    /* Adding 0.0 turns a rounded -0 into 0. */
    snprintf(number, sizeof number, "%.15g", round(value * 1e9) / 1e9 + 0.0);
    write_literal(out, key, number);
}

static bool needs_escape(char c)
{
    return c == '"' || c == '\\' || (unsigned char)c < ' ';
}

void write_text(struct writer *out, const char *key, const char *text)
{
    if (!text) {
        write_null(out, key);
        return;
    }
    begin_value(out, key);
    put_char(out, '"');
    for (;;) {
        const char *plain = text;
        while (!needs_escape(*text))
            text++;
        put(out, plain, (size_t)(text - plain));
        if (!*text)
            break;
        char escape[8];
        int size = *text < ' ' ? snprintf(escape, sizeof escape, "\\u%04x", (uint8_t)*text)
                               : snprintf(escape, sizeof escape, "\\%c", *text);
        put(out, escape, (size_t)size);
        text++;
    }
    put_char(out, '"');
}

void write_digest(struct writer *out, const char *key, const struct digest *digest)
{
    char hex[2 * DIGEST_SIZE + 1];
    hex_encode(digest->bytes, DIGEST_SIZE, hex);
    write_text(out, key, hex);
}

void write_error(struct writer *out, struct refusal refusal)
{
    write_object(out, NULL);
    write_text(out, "type", "error");
    write_text(out, "code", refusal.code);
    write_text(out, "message", refusal.message);
    write_object_end(out);
}
