/* Requests that need agreement. These only vote; `room_advance` carries out what is agreed. */
#include "core/requests/request.h"

#include <limits.h>

#include "core/model/asks.h"

#define NEED_PLAYERS refuse("need_players", "This game needs another player.")

static struct refusal vote(struct request *request, enum ask ask, bool same_as_open)
{
    if (!same_as_open)
        ask_close(request->model, ask);
    ask_vote(request->model, ask, request->device, true);
    model_resume(request->model, request->device);
    tick_changed(request->room);
    return ACCEPTED;
}

static bool sender_has_seat(const struct request *request,
                            bool test(const struct model *, const struct seat *))
{
    FOR_EACH_SEAT (seat, request->model)
        if (seat_held_by(seat, request->device) && test(request->model, seat))
            return true;
    return false;
}

static bool plays(const struct model *model, const struct seat *seat)
{
    return model_standing(model, seat) != STANDING_OUT;
}

struct refusal on_again(struct request *request)
{
    struct model *model = request->model;
    if (!model_game(model)->restarts_midway && sender_has_seat(request, model_unfinished))
        return refuse("round_not_over", "Finish playing this round first.");
    if (!ask_enough_players(model, request->device))
        return NEED_PLAYERS;

    ask_vote(model, ASK_CHANGE, request->device, false);
    return vote(request, ASK_AGAIN, true);
}

struct refusal on_change(struct request *request)
{
    struct model *model = request->model;
    struct settings wanted = model->settings;
    TRY(settings_read(&wanted, request->body));
    if (!model_over(model) && model_game(model)->started(model->round))
        return refuse("round_not_over", "The game and its options change only between rounds.");

    if (settings_equal(&wanted, &model->settings) && !ask_enough_players(model, request->device))
        return NEED_PLAYERS;

    bool same = settings_equal(&wanted, &model->change);
    model->change = wanted;
    ask_vote(model, ASK_AGAIN, request->device, false);
    return vote(request, ASK_CHANGE, same);
}

struct refusal on_rewind(struct request *request)
{
    struct model *model = request->model;
    const json_t *ply = json_object_get(request->body, "ply");
    const json_t *cell = input_optional(request->body, "cell");
    struct rewind wanted = {.cell = NO_CELL};
    if (!json_is_integer(ply) || (cell && !json_is_integer(cell)))
        return refuse("bad_request", "\"ply\" and \"cell\" must be whole numbers.");
    if (!input_int(ply, 0, INT_MAX, &wanted.ply))
        return refuse("bad_ply", "The game has no such position.");
    if (cell && !input_int(cell, 0, INT_MAX, &wanted.cell))
        return refuse("illegal_cell", "The board has no such cell.");
    TRY(ask_check_rewind(model, wanted));
    if (!sender_has_seat(request, plays))
        return refuse("not_playing", "Only the players can take a move back.");

    bool same = wanted.ply == model->rewind.ply && wanted.cell == model->rewind.cell;
    model->rewind = wanted;
    return vote(request, ASK_REWIND, same);
}

static bool decline(struct request *request, enum ask ask)
{
    struct model *model = request->model;
    if (ask_voted(model, ask, request->device)) {
        ask_vote(model, ask, request->device, false);
        return true;
    }
    FOR_EACH_SEAT (seat, model)
        if (seat_held_by(seat, request->device) && ask_waits_for(model, ask, seat))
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
