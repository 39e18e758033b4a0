/* Requests that need agreement. These only vote; `room_advance` carries out what is agreed. */
#include "core/requests/request.h"

#include <string.h>

#include "core/limits.h"
#include "core/model/asks.h"

#define NEED_PLAYERS refuse("need_players", "This game needs another player.")

static struct refusal vote(struct request *request, enum ask ask, bool same_as_open)
{
    if (!same_as_open)
        ask_close(request->model, ask);
    ask_vote(request->model, ask, request_device(request), true);
    people_resume(request->people, request_device(request));
    tick_changed(request->room);
    return ACCEPTED;
}

static bool sender_has_seat(const struct request *request,
                            bool test(const struct round *, int seat))
{
    FOR_EACH_SEAT (seat, request->people)
        if (seat_held_by(seat, request_device(request)) && test(request->round, seat->number))
            return true;
    return false;
}

static bool plays(const struct round *round, int seat)
{
    return round_standing(round, seat) != STANDING_OUT;
}

/* Every round that is stored was asked for, so this is where an address pays for the disk. */
static struct refusal spend_storage(struct request *request)
{
    enum { BYTES_A_ROUND = 300, BYTES_A_PLAYER = 200 };
    struct tick *tick = request->tick;
    if (!tick->config.rate_limits)
        return ACCEPTED;
    size_t bytes = BYTES_A_ROUND;
    FOR_EACH_SEAT_OR_DEPARTED (seat, request->people)
        bytes += BYTES_A_PLAYER + 2 * strlen(seat->name->text);

    struct bucket *storage =
        &allowance_of(&tick->allowances, request->client->caller.address)->storage;
    if (!bucket_take(storage, STORAGE_RATE, tick->clock.now))
        return refuse("rate_limited", "That is a lot of rounds from your address. Wait a moment.");
    storage->full_at += (int64_t)(bytes / STORAGE_UNIT) * STORAGE_RATE.interval;
    return ACCEPTED;
}

struct refusal on_again(struct request *request)
{
    struct round *round = request->round;
    int device = request_device(request);
    if (!round_has_sides(round) && sender_has_seat(request, round_unfinished))
        return refuse("round_not_over", "Finish playing this round first.");
    if (!round->has_upcoming && !ask_enough_players(request->model, round->options.game, device))
        return NEED_PLAYERS;
    TRY(spend_storage(request));

    if (!round->change_is_next)
        ask_vote(request->model, ASK_CHANGE, device, false);
    return vote(request, ASK_AGAIN, true);
}

struct refusal on_change(struct request *request)
{
    struct round *round = request->round;
    int device = request_device(request);
    struct options wanted = *round_next_options(round);
    bool is_next = false;
    TRY(options_read(&wanted, request->body));
    TRY(request_flag(request, "next", &is_next));
    if (round_midway(round) && !is_next)
        return refuse("round_not_over", "The game and its options change only between rounds.");
    if (options_equal(&wanted, &round->options) &&
        !ask_enough_players(request->model, wanted.game, device))
        return NEED_PLAYERS;
    TRY(spend_storage(request));

    bool same = ask_open(request->model, ASK_CHANGE) && options_equal(&wanted, &round->change);
    if (!same)
        round->change = wanted;
    round->change_is_next = is_next || (same && round->change_is_next);
    if (!round_midway(round))
        ask_vote(request->model, ASK_AGAIN, device, false);
    return vote(request, ASK_CHANGE, same);
}

struct refusal on_rewind(struct request *request)
{
    struct round *round = request->round;
    const struct takebacks *takebacks = round_game(round)->takebacks;
    if (!takebacks)
        return refuse("wrong_game", "Moves cannot be taken back in this game.");
    int wanted;
    TRY(takebacks->read(request->body, &wanted));
    TRY(ask_check_takeback(request->model, wanted));
    if (!sender_has_seat(request, plays))
        return refuse("not_playing", "Only the players can take a move back.");

    bool same = wanted == round->takeback;
    round->takeback = wanted;
    return vote(request, ASK_REWIND, same);
}

static bool decline(struct request *request, enum ask ask)
{
    struct model *model = request->model;
    int device = request_device(request);
    if (ask_voted(model, ask, device)) {
        ask_vote(model, ask, device, false);
        return true;
    }
    FOR_EACH_SEAT (seat, request->people)
        if (seat_held_by(seat, device) && ask_waits_for(model, ask, seat))
            return ask_declinable(model, ask) && ask_close(model, ask);
    return false;
}

struct refusal on_decline(struct request *request)
{
    const json_t *named = input_optional(request->body, "ask");
    int only = input_choice(named, ASK_NAMES);
    if (named && only < 0)
        return refuse("bad_request", "\"ask\" must be the type of a request that needs agreement.");

    bool declined = false;
    for (int ask = 0; ask < ASK_COUNT; ask++)
        if (!named || ask == only)
            declined |= decline(request, (enum ask)ask);
    if (!declined)
        return refuse("nothing_asked", "There is no open request for you to turn down.");
    tick_changed(request->room);
    return ACCEPTED;
}

static bool belongs_to_game(int game, enum option_slot slot)
{
    return option_spec(game, slot) && !option_is_room_wide(slot);
}

/* What a `change` starts from. */
struct refusal on_options(struct request *request)
{
    TRY(request_spend_lookup(request));
    const struct options *options = round_next_options(request->round);
    struct writer *out = send_begin(request->tick, "options");
    for (enum option_slot slot = 0; slot < OPTION_SLOTS; slot++)
        if (option_is_room_wide(slot))
            option_write(options, options->game, slot, out);

    write_object(out, "games");
    for (int game = 0; game < GAME_COUNT; game++) {
        write_object(out, GAMES[game]->name);
        for (enum option_slot slot = 0; slot < OPTION_SLOTS; slot++)
            if (belongs_to_game(game, slot))
                option_write(options, game, slot, out);
        write_object_end(out);
    }
    write_object_end(out);

    write_object(out, "chosen");
    for (int game = 0; game < GAME_COUNT; game++) {
        write_array(out, GAMES[game]->name);
        for (enum option_slot slot = 0; slot < OPTION_SLOTS; slot++)
            if (belongs_to_game(game, slot) && option_named(options, game, slot))
                write_text(out, NULL, option_spec(game, slot)->name);
        write_array_end(out);
    }
    write_object_end(out);
    send_client(request->tick, request->client);
    return ACCEPTED;
}
