/* The requests that a game defines. */
#include "core/requests/request.h"

#include "core/engine/play.h"

struct refusal on_move(struct request *request)
{
    const struct game *game = model_game(request->model);
    int kind = game_find_move(game, request->type);
    if (kind < 0)
        return refuse("wrong_game", "That move belongs to another game.");

    struct seat *seat;
    struct move move;
    TRY(request_own_seat(request, &seat));
    TRY(game->read_move(kind, request->body, &move));
    TRY(play_move(request->tick, request->room, seat, move));
    presence_note_move(request->model, request->device);
    if (model_resume(request->model, request->device))
        tick_changed(request->room);
    return ACCEPTED;
}

struct refusal on_hand(struct request *request)
{
    const struct game *game = model_game(request->model);
    if (!game->hand)
        return refuse("wrong_game", "This game has no sides.");

    struct seat *from;
    struct seat *to;
    TRY(request_any_seat(request, &from));
    if (seat_attended(from))
        TRY(request_own_seat(request, &from));
    TRY(request_seat_at(request, "to", &to));
    if (seat_away(to))
        return refuse("not_playing", "That player is sitting out.");
    TRY(game->hand(request->model->round, from->number, to->number));
    tick_changed(request->room);
    return ACCEPTED;
}
