#include "sim/json.h"

#include <string.h>

int number_at(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

bool flag_at(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    return value && !json_is_false(value) && !json_is_null(value);
}

const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

bool says(const json_t *object, const char *key, const char *text)
{
    return strcmp(text_at(object, key), text) == 0;
}

bool is_among(const char *text, const char *const *texts)
{
    while (*texts && strcmp(text, *texts) != 0)
        texts++;
    return *texts;
}

bool has_number(const json_t *array, int number)
{
    for (size_t i = 0; i < json_array_size(array); i++) {
        const json_t *item = json_array_get(array, i);
        if (json_is_integer(item) && json_integer_value(item) == number)
            return true;
    }
    return false;
}

json_t *with_seat(const json_t *array, int seat)
{
    for (size_t i = 0; i < json_array_size(array); i++)
        if (number_at(json_array_get(array, i), "seat") == seat)
            return json_array_get(array, i);
    return NULL;
}

json_t *seats_of(const json_t *state)
{
    return json_object_get(state, "seats");
}

json_t *boards_of(const json_t *state)
{
    return json_object_get(json_object_get(state, "view"), "boards");
}
