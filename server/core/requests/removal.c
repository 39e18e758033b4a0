/* Removing an unwanted guest. It shows among the asks, but differs from the others: a majority
 * decides, and only a vote can complete it, never a phone that falls asleep. */
#include "core/requests/request.h"

#include "core/engine/play.h"
#include "core/model/asks.h"

enum support { SENDER_ALONE, VOTES_SO_FAR, ALL_OTHERS };

static bool supports(const struct request *request, const struct seat *seat, enum support support)
{
    return support == ALL_OTHERS || seat_held_by(seat, request->device) ||
           (support == VOTES_SO_FAR && ask_voted(request->model, ASK_REMOVE, &seat->device));
}

/* Each online device has a vote. The target's counts against, even while it is offline for a
 * moment. A tie goes the way of whoever sat down first, so a newcomer cannot evict the model. */
static bool carries(const struct request *request, const struct seat *target, enum support support)
{
    int lead = 0;
    int casting_vote = 0;
    FOR_EACH_SEAT (seat, request->model) {
        if (!seat_is_person(seat) || seat != model_first_seat_of(request->model, &seat->device))
            continue;
        bool is_target = seat_held_by(seat, &target->device);
        if (is_target ? seat->dormant : !seat->live.online)
            continue;
        int vote = !is_target && supports(request, seat, support) ? 1 : -1;
        lead += vote;
        casting_vote = casting_vote ? casting_vote : vote;
    }
    return (lead ? lead : casting_vote) > 0;
}

static bool sender_is_target(const struct request *request)
{
    const struct seat *target = model_seat(request->model, request->model->remove);
    return ask_open(request->model, ASK_REMOVE) && target && seat_held_by(target, request->device);
}

struct refusal on_remove(struct request *request)
{
    struct model *model = request->model;
    struct seat *target;
    TRY(request_any_seat(request, &target));
    if (seat_held_by(target, request->device))
        return refuse("bad_request", "That seat is your own: use \"leave\".");

    bool same = target->number == model->remove;
    if (!seat_is_person(target) || carries(request, target, same ? VOTES_SO_FAR : SENDER_ALONE)) {
        play_unseat(request->tick, request->room, target);
        return ACCEPTED;
    }
    /* Asking back would otherwise wipe the votes against the sender. */
    if (sender_is_target(request) || !carries(request, target, ALL_OTHERS))
        return refuse("cannot_remove", "Removing that player needs the others' support.");

    if (!same)
        ask_close(model, ASK_REMOVE);
    model->remove = target->number;
    ask_vote(model, ASK_REMOVE, request->device, true);
    tick_changed(request->room);
    return ACCEPTED;
}
