#include "helpers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

const char *code_of(struct refusal refusal)
{
    return refused(refusal) ? refusal.code : "accepted";
}

struct digest seed_number(int number)
{
    return digest_of(&number, sizeof number);
}

json_t *parse(const char *literal)
{
    char *text = memory_copy_text(literal);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    json_t *value = json_loads(text, JSON_DECODE_ANY, NULL);
    free(text);
    assert_non_null(value);
    return value;
}

static json_t *finish(struct writer *out)
{
    json_t *value = json_loadb(out->text, out->length, JSON_REJECT_DUPLICATES, NULL);
    writer_free(out);
    assert_non_null(value);
    return value;
}

json_t *written(void (*write)(const void *round, struct writer *out), const void *round)
{
    struct writer out = {0};
    write_object(&out, NULL);
    write(round, &out);
    write_object_end(&out);
    return finish(&out);
}

json_t *hint_of(const struct game *game, const void *round, int seat)
{
    struct writer out = {0};
    write_array(&out, NULL);
    game->coach.write_hint(round, seat, &out);
    write_array_end(&out);
    return finish(&out);
}

static void assert_same(const json_t *actual, const json_t *expected)
{
    char *actual_text = json_dumps(actual, JSON_ENCODE_ANY | JSON_SORT_KEYS);
    char *expected_text = json_dumps(expected, JSON_ENCODE_ANY | JSON_SORT_KEYS);
    assert_string_equal(actual_text ? actual_text : "nothing", expected_text);
    free(actual_text);
    free(expected_text);
}

void assert_json(const json_t *actual, const char *expected)
{
    json_t *value = parse(expected);
    assert_same(actual, value);
    json_decref(value);
}

void assert_view(const struct game *game, const void *round, const char *expected)
{
    json_t *view = written(game->write_view, round);
    json_t *members = parse(expected);
    for (void *at = json_object_iter(members); at; at = json_object_iter_next(members, at))
        assert_same(json_object_get(view, json_object_iter_key(at)), json_object_iter_value(at));
    json_decref(members);
    json_decref(view);
}

void assert_event(const struct game *game, const void *round, int seat, struct move move,
                  const char *expected)
{
    struct writer out = {0};
    write_object(&out, NULL);
    game->write_event(round, seat, move, &out);
    write_object_end(&out);
    json_t *event = finish(&out);
    assert_json(event, expected);
    json_decref(event);
}

bool won(const struct game *game, const void *round, int seat)
{
    return game->over(round) && game->standing(round, seat) != STANDING_OUT &&
           game->result(round, seat).outcome == RESULT_WON;
}

bool load_literal(const struct game *game, void *round, int variant, const char *saved)
{
    json_t *value = parse(saved);
    bool loaded = game->load(round, VARIANT(variant), value);
    json_decref(value);
    return loaded;
}

struct refusal read_literal(const struct game *game, int kind, const char *request,
                            struct move *move)
{
    json_t *value = parse(request);
    struct refusal refusal = game->read_move(kind, value, move);
    json_decref(value);
    return refusal;
}

double number_at(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    assert_true(json_is_number(value));
    return json_number_value(value);
}

void assert_near(double actual, double expected, double tolerance)
{
    if (fabs(actual - expected) > tolerance)
        fail_msg("%.12g is not %.12g", actual, expected);
}
