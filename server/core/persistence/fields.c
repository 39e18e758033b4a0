#include "core/persistence/fields.h"

json_t *record_parse(struct blob blob)
{
    return json_loadb(blob.text, blob.length, 0, NULL);
}

bool read_count(const json_t *object, const char *key, int *count)
{
    const json_t *value = input_optional(object, key);
    return !value || input_int(value, 0, MOST_COUNT, count);
}

bool read_wide(const json_t *object, const char *key, int64_t *number)
{
    const json_t *value = input_optional(object, key);
    if (!value)
        return true;
    *number = json_integer_value(value);
    return json_is_integer(value) && *number >= 0 && *number <= MOST_WIDE;
}

bool read_flag(const json_t *object, const char *key, bool *flag)
{
    const json_t *value = input_optional(object, key);
    if (value)
        *flag = json_is_true(value);
    return !value || json_is_boolean(value);
}

bool read_choice(const json_t *object, const char *key, const char *const names[], int *choice)
{
    const json_t *value = input_optional(object, key);
    if (value)
        *choice = input_choice(value, names);
    return !value || *choice >= 0;
}

bool read_digest(const json_t *object, const char *key, struct digest *digest)
{
    const json_t *value = input_optional(object, key);
    return !value || hex_decode(json_string_value(value), digest->bytes, DIGEST_SIZE);
}

bool read_numbers(const json_t *object, const char *key, int *numbers, int count)
{
    const json_t *array = input_optional(object, key);
    for (int i = 0; array && i < count; i++) {
        const json_t *value = json_array_get(array, (size_t)i);
        numbers[i] = -1;
        if (!json_is_null(value) && !input_int(value, -1, MOST_COUNT, &numbers[i]))
            return false;
    }
    return !array || json_array_size(array) == (size_t)count;
}

struct name *read_name(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? name_create(text) : NULL;
}

bool read_each(const json_t *object, const char *key, size_t most,
               bool read(const json_t *element, void *context), void *context)
{
    const json_t *array = input_optional(object, key);
    if (array && (!json_is_array(array) || json_array_size(array) > most))
        return false;
    for (size_t i = 0; i < json_array_size(array); i++)
        if (!read(json_array_get(array, i), context))
            return false;
    return true;
}

void write_count(struct writer *out, const char *key, int64_t count)
{
    if (count)
        write_int(out, key, count);
}
