#include "core/model/options.h"

#include <string.h>

#include "base/json_input.h"

static struct refusal read_options(struct settings *settings, const json_t *options)
{
    if (options && !json_is_object(options))
        return refuse("bad_request", "\"options\" must be an object.");

    const struct game *game = GAMES[settings->game];
    const json_t *variant = input_optional(options, game->option);
    if (variant) {
        settings->variants[settings->game] = input_choice(variant, game->variants);
        if (settings->variants[settings->game] < 0)
            return refuse("bad_option", "The game has no such rule.");
    }

    const json_t *hints = input_optional(options, "hints");
    if (hints) {
        if (!json_is_boolean(hints))
            return refuse("bad_option", "\"hints\" must be true or false.");
        settings->hints = json_is_true(hints);
    }
    return ACCEPTED;
}

struct refusal settings_read(struct settings *settings, const json_t *object)
{
    struct settings wanted = *settings;
    const json_t *game = input_optional(object, "game");
    if (game) {
        if (!json_is_string(game))
            return refuse("bad_request", "\"game\" must be text.");
        wanted.game = game_find(json_string_value(game));
        if (wanted.game < 0)
            return refuse("unknown_game", "This server has no such game.");
    }

    struct refusal refusal = read_options(&wanted, input_optional(object, "options"));
    if (!refused(refusal))
        *settings = wanted;
    return refusal;
}

void settings_write(const struct settings *settings, struct writer *out)
{
    const struct game *game = GAMES[settings->game];
    write_text(out, "game", game->name);
    write_object(out, "options");
    write_text(out, game->option, game->variants[settings->variants[settings->game]]);
    write_bool(out, "hints", settings->hints);
    write_object_end(out);
}

bool settings_equal(const struct settings *a, const struct settings *b)
{
    return a->game == b->game && a->hints == b->hints &&
           memcmp(a->variants, b->variants, sizeof a->variants) == 0;
}
