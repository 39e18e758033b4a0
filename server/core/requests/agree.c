/* Requests that need agreement. These only vote; `settle` carries out what is agreed. */
#include "core/requests/request.h"

#include <limits.h>

#include "core/model/asks.h"

#define NEED_PLAYERS refuse("need_players", "This game needs another player.")

static struct refusal vote(struct request *request, enum ask ask, bool same_as_open)
{
    if (!same_as_open)
        ask_close(request->table, ask);
    ask_vote(request->table, ask, request->device, true);
    table_resume(request->table, request->device);
    turn_changed(request->room);
    return ACCEPTED;
}

static bool sender_has_seat(const struct request *request,
                            bool test(const struct table *, const struct seat *))
{
    FOR_EACH_SEAT (seat, request->table)
        if (seat_held_by(seat, request->device) && test(request->table, seat))
            return true;
    return false;
}

static bool plays(const struct table *table, const struct seat *seat)
{
    return table_standing(table, seat) != STANDING_OUT;
}

struct refusal on_again(struct request *request)
{
    struct table *table = request->table;
    if (!table_game(table)->restarts_midway && sender_has_seat(request, table_unfinished))
        return refuse("round_not_over", "Finish playing this round first.");
    if (!ask_enough_players(table, request->device))
        return NEED_PLAYERS;

    ask_vote(table, ASK_CHANGE, request->device, false);
    return vote(request, ASK_AGAIN, true);
}

struct refusal on_change(struct request *request)
{
    struct table *table = request->table;
    struct settings wanted = table->settings;
    TRY(settings_read(&wanted, request->body));
    if (!table_over(table) && table_game(table)->started(table->round))
        return refuse("round_not_over", "The game and its options change only between rounds.");

    if (settings_equal(&wanted, &table->settings) && !ask_enough_players(table, request->device))
        return NEED_PLAYERS;

    bool same = settings_equal(&wanted, &table->change);
    table->change = wanted;
    ask_vote(table, ASK_AGAIN, request->device, false);
    return vote(request, ASK_CHANGE, same);
}

struct refusal on_rewind(struct request *request)
{
    struct table *table = request->table;
    const json_t *ply = json_object_get(request->body, "ply");
    const json_t *cell = input_optional(request->body, "cell");
    struct rewind wanted = {.cell = NO_CELL};
    if (!json_is_integer(ply) || (cell && !json_is_integer(cell)))
        return refuse("bad_request", "\"ply\" and \"cell\" must be whole numbers.");
    if (!input_int(ply, 0, INT_MAX, &wanted.ply))
        return refuse("bad_ply", "The game has no such position.");
    if (cell && !input_int(cell, 0, INT_MAX, &wanted.cell))
        return refuse("illegal_cell", "The board has no such cell.");
    TRY(ask_check_rewind(table, wanted));
    if (!sender_has_seat(request, plays))
        return refuse("not_playing", "Only the players can take a move back.");

    bool same = wanted.ply == table->rewind.ply && wanted.cell == table->rewind.cell;
    table->rewind = wanted;
    return vote(request, ASK_REWIND, same);
}

static bool decline(struct request *request, enum ask ask)
{
    struct table *table = request->table;
    if (ask_voted(table, ask, request->device)) {
        ask_vote(table, ask, request->device, false);
        return true;
    }
    FOR_EACH_SEAT (seat, table)
        if (seat_held_by(seat, request->device) && ask_waits_for(table, ask, seat))
            return ask_declinable(table, ask) && ask_close(table, ask);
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
    turn_changed(request->room);
    return ACCEPTED;
}
