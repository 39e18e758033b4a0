#include "core/persistence/snapshot.h"

#include <limits.h>

#include "base/json_input.h"
#include "base/memory.h"

/* Far enough below the types' limits that counting on from them cannot overflow. */
#define MOST_COUNT (INT_MAX / 2)
#define MOST_WIDE (INT64_MAX / 2)

/* Each reader leaves its target alone if the member is missing, and is false if it is wrong. */

static bool read_count(const json_t *object, const char *key, int *count)
{
    const json_t *value = input_optional(object, key);
    return !value || input_int(value, 0, MOST_COUNT, count);
}

static bool read_counts_by_game(const json_t *object, const char *key, int counts[GAME_COUNT])
{
    for (int game = 0; game < GAME_COUNT; game++)
        if (!read_count(json_object_get(object, key), GAMES[game]->name, &counts[game]))
            return false;
    return true;
}

static bool read_wide(const json_t *object, const char *key, int64_t *number)
{
    const json_t *value = input_optional(object, key);
    if (!value)
        return true;
    *number = json_integer_value(value);
    return json_is_integer(value) && *number >= 0 && *number <= MOST_WIDE;
}

static bool read_flag(const json_t *object, const char *key, bool *flag)
{
    const json_t *value = input_optional(object, key);
    if (value)
        *flag = json_is_true(value);
    return !value || json_is_boolean(value);
}

static bool read_choice(const json_t *object, const char *key, const char *const names[],
                        int *choice)
{
    const json_t *value = input_optional(object, key);
    if (value)
        *choice = input_choice(value, names);
    return !value || *choice >= 0;
}

static bool read_digest(const json_t *object, const char *key, struct digest *digest)
{
    const json_t *value = input_optional(object, key);
    return !value || hex_decode(json_string_value(value), digest->bytes, DIGEST_SIZE);
}

static bool read_settings(const json_t *saved, struct settings *settings)
{
    *settings = DEFAULT_SETTINGS;
    const json_t *variants = json_object_get(saved, "variants");
    for (int i = 0; i < GAME_COUNT; i++)
        if (!read_choice(variants, GAMES[i]->name, GAMES[i]->variants, &settings->variants[i]))
            return false;
    settings->game = game_find(json_string_value(json_object_get(saved, "game")));
    return settings->game >= 0 && read_flag(saved, "hints", &settings->hints);
}

static bool read_votes(const json_t *votes, struct seat *seat)
{
    for (size_t i = 0; i < json_array_size(votes); i++) {
        int ask = input_choice(json_array_get(votes, i), ASK_NAMES);
        if (ask < 0)
            return false;
        seat->votes[ask] = true;
    }
    return true;
}

static bool read_seat(const json_t *saved, struct model *model)
{
    const char *name = json_string_value(json_object_get(saved, "name"));
    /* Adding a seat moves `next_seat` past it, so this also checks that the numbers ascend. */
    if (!name ||
        !input_int(json_object_get(saved, "seat"), model->next_seat, MOST_COUNT, &model->next_seat))
        return false;

    struct seat *seat = model_add_seat(model, memory_copy_text(name));
    return read_counts_by_game(saved, "scores", seat->scores) &&
           read_choice(saved, "computer", LEVEL_NAMES, &seat->computer) &&
           read_choice(saved, "stand_in", LEVEL_NAMES, &seat->stand_in) &&
           read_digest(saved, "device", &seat->device) &&
           read_wide(saved, "seen_at", &seat->seen_at) &&
           read_digest(saved, "offer", &seat->offer) &&
           read_wide(saved, "offer_until", &seat->offer_until) &&
           read_flag(saved, "departed", &seat->departed) &&
           read_flag(saved, "dormant", &seat->dormant) &&
           read_flag(saved, "sitting_out", &seat->sitting_out) &&
           read_flag(saved, "stood_in", &seat->stood_in) &&
           read_count(saved, "hints", &seat->hints) &&
           read_votes(json_object_get(saved, "votes"), seat);
}

static bool read_seats(const json_t *saved, struct model *model)
{
    const json_t *seats = json_object_get(saved, "seats");
    if (!json_is_array(seats) || json_array_size(seats) > MAX_SEATS + MAX_PLAYERS)
        return false;
    for (size_t i = 0; i < json_array_size(seats); i++)
        if (!read_seat(json_array_get(seats, i), model))
            return false;

    int least_next = model->next_seat;
    return model_seats_taken(model) <= MAX_SEATS &&
           read_count(saved, "next_seat", &model->next_seat) && model->next_seat >= least_next;
}

static bool read_asks(const json_t *saved, struct model *model)
{
    const json_t *change = json_object_get(saved, "change");
    const json_t *rewind = json_object_get(saved, "rewind");
    model->change = model->settings;
    model->rewind.cell = NO_CELL;
    return (!change || read_settings(change, &model->change)) &&
           read_count(rewind, "ply", &model->rewind.ply) &&
           read_count(rewind, "cell", &model->rewind.cell) &&
           read_count(saved, "remove", &model->remove);
}

static bool read_round(const json_t *saved, struct model *model)
{
    if (!read_settings(json_object_get(saved, "settings"), &model->settings) ||
        !input_int(json_object_get(saved, "round"), 1, MOST_COUNT, &model->round_number) ||
        !input_optional(saved, "seed") || !read_digest(saved, "seed", &model->seed))
        return false;

    const struct game *game = model_game(model);
    model->commitment = digest_of(model->seed.bytes, DIGEST_SIZE);
    model->round = memory_new(game->round_size);
    return game->load(model->round, model->settings.variants[model->settings.game],
                      json_object_get(saved, "play"));
}

static bool read_table(const json_t *saved, struct model *model)
{
    *model = (struct model){0};
    if (read_round(saved, model) && read_seats(saved, model) && read_asks(saved, model) &&
        read_wide(saved, "revision", &model->revision) &&
        read_counts_by_game(saved, "played", model->played) &&
        read_flag(saved, "scored", &model->scored) && read_flag(saved, "locked", &model->locked))
        return true;
    model_free(model);
    return false;
}

static json_t *parse(struct blob blob)
{
    return json_loadb(blob.text, blob.length, 0, NULL);
}

bool snapshot_read(struct blob blob, struct model *model)
{
    json_t *saved = parse(blob);
    bool understood = read_table(saved, model);
    json_decref(saved);
    return understood;
}

static bool replay_move(struct model *model, const json_t *entry)
{
    const struct game *game = model_game(model);
    const char *request = json_string_value(json_object_get(entry, "move"));
    struct move move = {.kind = request ? game_find_move(game, request) : -1};
    int seat;
    if (move.kind < 0 || !input_int(json_object_get(entry, "seat"), 0, MOST_COUNT, &seat) ||
        !input_int(json_object_get(entry, "value"), INT_MIN, INT_MAX, &move.value) ||
        refused(game->play(model->round, seat, move, &model->seed)))
        return false;
    model->revision++;
    return true;
}

static bool replay(struct model *model, const json_t *entry)
{
    int64_t revision = -1;
    if (!read_wide(entry, "revision", &revision) || revision < 0)
        return false;
    if (revision <= model->revision)
        return true;
    if (json_object_get(entry, "move"))
        return revision == model->revision + 1 && replay_move(model, entry);

    struct model newer;
    if (!read_table(entry, &newer))
        return false;
    model_free(model);
    *model = newer;
    return true;
}

bool journal_replay(struct model *model, struct blob entry)
{
    json_t *parsed = parse(entry);
    bool understood = replay(model, parsed);
    json_decref(parsed);
    return understood;
}
