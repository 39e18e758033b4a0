/* Format 1 had one option a game, and kept tokens, points and keys on the seats. Its records are
 * never rewritten on disk. Whatever is wrong in one stays wrong, for the reader to refuse. */
#include "core/persistence/parts.h"

/* The object under `key`, made if need be. */
static json_t *child(json_t *parent, const char *key)
{
    if (!json_is_object(json_object_get(parent, key)))
        json_object_set_new(parent, key, json_object());
    return json_object_get(parent, key);
}

static void copy_member(json_t *to, const char *to_key, const json_t *from, const char *from_key)
{
    json_t *value = json_object_get(from, from_key);
    if (value)
        json_object_set(to, to_key, value);
}

static json_t *options_from(const json_t *settings)
{
    json_t *options = json_object();
    copy_member(options, "game", settings, "game");
    for (int i = 0; i < GAME_COUNT; i++) {
        const struct game *game = GAMES[i];
        json_t *values = child(options, game->name);
        copy_member(values, game->options[0].name, json_object_get(settings, "variants"),
                    game->name);
        copy_member(values, "hints", settings, "hints");
    }
    return options;
}

static void convert_series(json_t *saved)
{
    json_t *all = child(saved, "series");
    for (int game = 0; game < GAME_COUNT; game++)
        copy_member(child(all, GAMES[game]->name), "dealt", json_object_get(saved, "played"),
                    GAMES[game]->name);

    const char *game =
        json_string_value(json_object_get(json_object_get(saved, "options"), "game"));
    const json_t *play = json_object_get(saved, "play");
    copy_member(json_object_get(all, game), "sides", play, "next_players");
    copy_member(json_object_get(all, game), "first", play, "first");
}

static json_int_t device_id(json_t *devices, json_t *token)
{
    size_t index = 0;
    while (index < json_array_size(devices) &&
           !json_equal(json_object_get(json_array_get(devices, index), "token"), token))
        index++;
    json_int_t id = (json_int_t)index + 1;
    if (index == json_array_size(devices))
        json_array_append_new(devices, json_pack("{sI sO}", "id", id, "token", token));
    return id;
}

static void convert_seat(json_t *saved, json_t *seat)
{
    json_t *tally = json_object();
    copy_member(tally, "seat", seat, "seat");
    for (int game = 0; game < GAME_COUNT; game++)
        copy_member(child(tally, GAMES[game]->name), "score", json_object_get(seat, "scores"),
                    GAMES[game]->name);
    json_array_append_new(json_object_get(saved, "tallies"), tally);

    json_t *token = json_object_get(seat, "device");
    if (token)
        json_object_set_new(seat, "device",
                            json_integer(device_id(json_object_get(saved, "devices"), token)));

    if (json_object_get(seat, "offer")) {
        json_t *offer = json_object();
        copy_member(offer, "seat", seat, "seat");
        copy_member(offer, "key", seat, "offer");
        copy_member(offer, "until", seat, "offer_until");
        json_array_append_new(json_object_get(saved, "offers"), offer);
    }
}

bool format1_convert(json_t *saved)
{
    const json_t *settings = json_object_get(saved, "settings");
    if (!settings)
        return false;
    json_object_set_new(saved, "options", options_from(settings));
    if (json_object_get(saved, "change"))
        json_object_set_new(saved, "change", options_from(json_object_get(saved, "change")));
    convert_series(saved);

    json_object_update_new(saved, json_pack("{s[] s[] s[]}", "tallies", "devices", "offers"));
    const json_t *seats = json_object_get(saved, "seats");
    size_t count = json_array_size(seats);
    for (size_t i = 0; i < count && i < MAX_SEATS + MAX_PLAYERS; i++)
        convert_seat(saved, json_array_get(seats, i));
    json_object_set_new(saved, "last_device", json_integer((json_int_t)count));
    return true;
}
