#include "core/model/presence.h"

#include "core/limits.h"
#include "core/model/asks.h"

static bool update(bool *flag, bool value)
{
    bool changed = *flag != value;
    *flag = value;
    return changed;
}

bool presence_reached(struct table *table, struct clock clock, int64_t time)
{
    if (clock.now < time)
        table->watch.wake_at = earlier(table->watch.wake_at, time);
    return clock.now >= time;
}

static bool offline_for(struct table *table, struct clock clock, const struct seat *seat,
                        int64_t duration)
{
    int64_t time = later(seat->seen_at + duration, clock.started_at + OFFLINE_GRACE);
    return !seat->watch.online && presence_reached(table, clock, time);
}

bool presence_mark_away(struct table *table, struct clock clock)
{
    bool changed = false;
    FOR_EACH_SEAT (seat, table) {
        if (seat->watch.returned && seat->watch.online)
            changed |= table_resume(table, &seat->device);
        seat->watch.returned = false;
        if (seat_is_person(seat) && (seat->watch.online || !seat->dormant))
            changed |= update(&seat->dormant, offline_for(table, clock, seat, DORMANT_AFTER));
    }
    return changed;
}

/* In mid-round, whoever asked can simply play on, so only an ask between rounds holds them up. */
static bool owes_answer(const struct table *table, const struct seat *seat)
{
    return ask_waits_for(table, ASK_CHANGE, seat) ||
           (ask_waits_for(table, ASK_AGAIN, seat) && table_over(table));
}

/* Whoever has asked for a change is waiting for the answer: a move would end the request. */
static bool owes_move(const struct table *table, const struct seat *seat)
{
    return table_standing(table, seat) == STANDING_TO_MOVE && !seat->votes[ASK_CHANGE];
}

static bool awaited(const struct table *table, const struct seat *seat)
{
    return seat_attended(seat) && (owes_move(table, seat) || owes_answer(table, seat));
}

static bool device_awaited(const struct table *table, const struct digest *device)
{
    FOR_EACH_SEAT (seat, table)
        if (seat_held_by(seat, device) && awaited(table, seat))
            return true;
    return false;
}

static bool anyone_waits(const struct table *table)
{
    FOR_EACH_SEAT (seat, table)
        if (seat_attended(seat) && !device_awaited(table, &seat->device))
            return true;
    return false;
}

static bool past_grace(struct table *table, struct clock clock, const struct seat *seat)
{
    if (seat_autopilot(seat) != NO_LEVEL || seat->sitting_out)
        return false;
    if (seat->watch.idle_since &&
        presence_reached(table, clock, seat->watch.idle_since + IDLE_GRACE))
        return true;
    return offline_for(table, clock, seat, OFFLINE_GRACE) &&
           (table_unfinished(table, seat) || owes_answer(table, seat));
}

bool presence_mark_skippable(struct table *table, struct clock clock)
{
    bool changed = false;
    bool others_wait = anyone_waits(table);
    FOR_EACH_SEAT (seat, table) {
        if (!others_wait || !awaited(table, seat))
            seat->watch.idle_since = 0;
        else if (!seat->watch.idle_since)
            seat->watch.idle_since = clock.now;
        changed |= update(&seat->watch.skippable, past_grace(table, clock, seat));
    }
    return changed;
}

static bool anyone_online(const struct table *table)
{
    FOR_EACH_SEAT (seat, table)
        if (seat->watch.online)
            return true;
    return false;
}

bool presence_time_claims(struct table *table, struct clock clock)
{
    bool changed = false;
    FOR_EACH_SEAT (seat, table) {
        struct seat_watch *watch = &seat->watch;
        bool unattended = watch->claimed && !anyone_online(table);
        if (unattended != (watch->claim_granted_at != 0)) {
            watch->claim_granted_at = unattended ? clock.now + CLAIM_WAIT : 0;
            changed = true;
        }
    }
    return changed;
}

void presence_note_move(struct table *table, const struct digest *device)
{
    FOR_EACH_SEAT (seat, table)
        if (seat_held_by(seat, device))
            seat->watch.idle_since = 0;
}
