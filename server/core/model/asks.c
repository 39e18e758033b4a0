#include "core/model/asks.h"

#include <stdlib.h>

#include "base/memory.h"

bool ask_open(const struct model *model, enum ask ask)
{
    FOR_EACH_SEAT (seat, model)
        if (seat->votes[ask])
            return true;
    return false;
}

bool ask_voted(const struct model *model, enum ask ask, const struct digest *device)
{
    FOR_EACH_SEAT (seat, model)
        if (seat->votes[ask] && seat_held_by(seat, device))
            return true;
    return false;
}

bool ask_concerns(const struct model *model, enum ask ask, const struct seat *seat)
{
    if (ask == ASK_REMOVE) {
        const struct seat *target = model_seat(model, model->remove);
        return target && seat_is_person(seat) && seat->live.online &&
               !seat_held_by(target, &seat->device);
    }
    enum standing standing = model_standing(model, seat);
    return seat_attended(seat) && standing != STANDING_OUT && standing != STANDING_QUIT;
}

bool ask_waits_for(const struct model *model, enum ask ask, const struct seat *seat)
{
    return ask_open(model, ask) && ask_concerns(model, ask, seat) &&
           !ask_voted(model, ask, &seat->device);
}

/* The vote of someone who has since gone away moves nothing by itself. */
static bool all_agree(const struct model *model, enum ask ask)
{
    bool wanted = false;
    FOR_EACH_SEAT (seat, model) {
        if (ask_waits_for(model, ask, seat))
            return false;
        wanted |= seat->votes[ask] && seat_attended(seat);
    }
    return wanted;
}

bool ask_agreed(const struct model *model, enum ask ask)
{
    if (!ask_open(model, ask))
        return false;
    if (ask == ASK_AGAIN && !model_game(model)->restarts_midway && !model_over(model))
        return false;
    return all_agree(model, ask);
}

bool ask_declinable(const struct model *model, enum ask ask)
{
    return ask != ASK_AGAIN || (model_game(model)->restarts_midway && !model_over(model));
}

void ask_vote(struct model *model, enum ask ask, const struct digest *device, bool vote)
{
    FOR_EACH_SEAT (seat, model)
        if (seat_held_by(seat, device))
            seat->votes[ask] = vote;
}

bool ask_close(struct model *model, enum ask ask)
{
    bool was_open = false;
    FOR_EACH_SEAT (seat, model) {
        was_open |= seat->votes[ask];
        seat->votes[ask] = false;
    }
    return was_open;
}

bool asks_lapse(struct model *model)
{
    bool lapsed = ask_close(model, ASK_REWIND);
    lapsed |= ask_close(model, ASK_CHANGE);
    if (model_game(model)->restarts_midway)
        lapsed |= ask_close(model, ASK_AGAIN);
    return lapsed;
}

struct refusal ask_check_rewind(const struct model *model, struct rewind rewind)
{
    const struct game *game = model_game(model);
    if (!game->rewind)
        return refuse("wrong_game", "Moves cannot be taken back in this game.");
    void *trial = memory_copy(model->round, game->round_size);
    struct refusal refusal = game->rewind(trial, rewind);
    free(trial);
    return refusal;
}

bool ask_enough_players(const struct model *model, const struct digest *device)
{
    int players = 0;
    FOR_EACH_SEAT (seat, model)
        players += !seat_away(seat) || (device && seat_held_by(seat, device));
    return players >= model_game(model)->min_players;
}

static bool still_possible(const struct model *model, enum ask ask)
{
    switch (ask) {
    case ASK_AGAIN:
        return ask_enough_players(model, NULL);
    case ASK_REWIND:
        return !refused(ask_check_rewind(model, model->rewind));
    case ASK_REMOVE:
        return model_seat(model, model->remove) != NULL;
    default:
        return true;
    }
}

bool asks_close_moot(struct model *model)
{
    bool closed = false;
    for (enum ask ask = 0; ask < ASK_COUNT; ask++)
        if (ask_open(model, ask) && !still_possible(model, ask))
            closed |= ask_close(model, ask);
    return closed;
}
