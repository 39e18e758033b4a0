#include "core/model/presence.h"

#include "core/limits.h"
#include "core/model/asks.h"

static bool update(bool *flag, bool value)
{
    bool changed = *flag != value;
    *flag = value;
    return changed;
}

bool presence_reached(struct model *model, struct clock clock, int64_t time)
{
    if (clock.now < time)
        model->live.wake_at = earlier(model->live.wake_at, time);
    return clock.now >= time;
}

static bool offline_for(struct model *model, struct clock clock, const struct seat *seat,
                        int64_t duration)
{
    int64_t time = later(seat->seen_at + duration, clock.started_at + OFFLINE_GRACE);
    return !seat->live.online && presence_reached(model, clock, time);
}

bool presence_mark_away(struct model *model, struct clock clock)
{
    bool changed = false;
    FOR_EACH_SEAT (seat, model) {
        if (seat->live.returned && seat->live.online)
            changed |= model_resume(model, &seat->device);
        seat->live.returned = false;
        if (seat_is_person(seat) && (seat->live.online || !seat->dormant))
            changed |= update(&seat->dormant, offline_for(model, clock, seat, DORMANT_AFTER));
    }
    return changed;
}

/* In mid-round, whoever asked can simply play on, so only an ask between rounds holds them up. */
static bool owes_answer(const struct model *model, const struct seat *seat)
{
    return ask_waits_for(model, ASK_CHANGE, seat) ||
           (ask_waits_for(model, ASK_AGAIN, seat) && model_over(model));
}

/* Whoever has asked for a change is waiting for the answer: a move would end the request. */
static bool owes_move(const struct model *model, const struct seat *seat)
{
    return model_standing(model, seat) == STANDING_TO_MOVE && !seat->votes[ASK_CHANGE];
}

static bool awaited(const struct model *model, const struct seat *seat)
{
    return seat_attended(seat) && (owes_move(model, seat) || owes_answer(model, seat));
}

static bool device_awaited(const struct model *model, const struct digest *device)
{
    FOR_EACH_SEAT (seat, model)
        if (seat_held_by(seat, device) && awaited(model, seat))
            return true;
    return false;
}

static bool anyone_waits(const struct model *model)
{
    FOR_EACH_SEAT (seat, model)
        if (seat_attended(seat) && !device_awaited(model, &seat->device))
            return true;
    return false;
}

static bool past_grace(struct model *model, struct clock clock, const struct seat *seat)
{
    if (seat_autopilot(seat) != NO_LEVEL || seat->sitting_out)
        return false;
    if (seat->live.idle_since && presence_reached(model, clock, seat->live.idle_since + IDLE_GRACE))
        return true;
    return offline_for(model, clock, seat, OFFLINE_GRACE) &&
           (model_unfinished(model, seat) || owes_answer(model, seat));
}

bool presence_mark_skippable(struct model *model, struct clock clock)
{
    bool changed = false;
    bool others_wait = anyone_waits(model);
    FOR_EACH_SEAT (seat, model) {
        if (!others_wait || !awaited(model, seat))
            seat->live.idle_since = 0;
        else if (!seat->live.idle_since)
            seat->live.idle_since = clock.now;
        changed |= update(&seat->live.skippable, past_grace(model, clock, seat));
    }
    return changed;
}

static bool anyone_online(const struct model *model)
{
    FOR_EACH_SEAT (seat, model)
        if (seat->live.online)
            return true;
    return false;
}

bool presence_time_claims(struct model *model, struct clock clock)
{
    bool changed = false;
    FOR_EACH_SEAT (seat, model) {
        struct seat_live *live = &seat->live;
        bool unattended = live->claimed && !anyone_online(model);
        if (unattended != (live->claim_granted_at != 0)) {
            live->claim_granted_at = unattended ? clock.now + CLAIM_WAIT : 0;
            changed = true;
        }
    }
    return changed;
}

void presence_note_move(struct model *model, const struct digest *device)
{
    FOR_EACH_SEAT (seat, model)
        if (seat_held_by(seat, device))
            seat->live.idle_since = 0;
}
