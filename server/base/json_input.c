#include "base/json_input.h"

#include <string.h>

/* Checked before parsing, since jansson would recurse 2,048 deep. */
static bool nests_too_deep(const char *text, size_t length)
{
    int depth = 0;
    bool in_string = false;
    for (size_t i = 0; i < length && depth <= INPUT_MAX_DEPTH; i++) {
        char c = text[i];
        if (c == '"')
            in_string = !in_string;
        else if (in_string)
            i += c == '\\';
        else
            depth += (c == '{' || c == '[') - (c == '}' || c == ']');
    }
    return depth > INPUT_MAX_DEPTH;
}

struct refusal input_parse(const char *text, size_t length, json_t **object)
{
    *object = NULL;
    if (length > INPUT_MAX_BYTES)
        return refuse("too_large", "A message can be 4,096 bytes at most.");
    if (nests_too_deep(text, length))
        return refuse("bad_json", "The JSON is nested more than 8 deep.");

    json_error_t error;
    json_t *value = json_loadb(length ? text : "", length, JSON_REJECT_DUPLICATES, &error);
    if (!value && json_error_code(&error) == json_error_duplicate_key)
        return refuse("bad_json", "The JSON repeats a key.");
    if (!json_is_object(value)) {
        json_decref(value);
        return refuse("bad_json", "The message is not a well-formed JSON object.");
    }
    *object = value;
    return ACCEPTED;
}

bool input_int(const json_t *value, int least, int most, int *number)
{
    json_int_t whole = json_integer_value(value);
    if (!json_is_integer(value) || whole < least || whole > most)
        return false;
    *number = (int)whole;
    return true;
}

int input_choice(const json_t *value, const char *const names[])
{
    const char *text = json_string_value(value);
    for (int i = 0; text && names[i]; i++)
        if (strcmp(text, names[i]) == 0)
            return i;
    return -1;
}

const json_t *input_optional(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}
