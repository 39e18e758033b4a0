/* A game's own moves, and passing a side on. */
#include "core/requests/request.h"

#include "core/engine/play.h"
#include "core/model/sides.h"

struct refusal on_move(struct request *request)
{
    const struct game *game = round_game(request->round);
    int kind = game_find_move(game, request->type);
    if (kind < 0)
        return refuse("wrong_game", "That move belongs to another game.");

    struct seat *seat;
    struct move move;
    TRY(request_own_seat(request, &seat));
    TRY(game->read_move(kind, request->body, &move));
    TRY(play_move(request->tick, request->room, seat, move));
    presence_note_move(request->model, seat->device);
    if (people_resume(request->people, seat->device))
        tick_changed(request->room);
    return ACCEPTED;
}

struct refusal on_hand(struct request *request)
{
    if (!round_has_sides(request->round))
        return refuse("wrong_game", "This game has no sides.");

    struct seat *from;
    struct seat *to;
    TRY(request_any_seat(request, &from));
    if (seat_attended(from))
        TRY(request_own_seat(request, &from));
    TRY(request_seat_at(request, "to", &to));
    if (seat_away(to))
        return refuse("not_playing", "That player is sitting out.");
    if (round_midway(request->round))
        return refuse("round_not_over", "A side can change hands only between games.");
    TRY(sides_hand(&request->model->match, request->round->options.game, from->number, to->number));
    tick_changed(request->room);
    return ACCEPTED;
}
