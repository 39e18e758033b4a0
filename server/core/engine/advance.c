#include "core/engine/advance.h"

#include "core/engine/computer.h"
#include "core/engine/play.h"
#include "core/engine/send.h"
#include "core/limits.h"
#include "core/model/asks.h"
#include "core/persistence/snapshot.h"

static bool device_stands(const struct table *table, const struct seat *seat,
                          enum standing standing)
{
    if (!seat_is_person(seat))
        return false;
    FOR_EACH_RECORD (other, table)
        if (seat_held_by(other, &seat->device) && table_standing(table, other) == standing)
            return true;
    return false;
}

/* A device that gave up its part gets no second one, or leaving would be a way to roll again. */
static bool deal_in(struct table *table, struct seat *seat)
{
    if (seat_away(seat) || table_standing(table, seat) != STANDING_OUT ||
        device_stands(table, seat, STANDING_QUIT) ||
        !table_game(table)->join(table->round, seat->number, &table->seed))
        return false;
    if (seat_is_person(seat))
        ask_vote(table, ASK_AGAIN, &seat->device, false);
    return true;
}

static bool call_if_free(struct table *table, const struct seat *seat)
{
    if (table_standing(table, seat) != STANDING_QUEUED ||
        device_stands(table, seat, STANDING_TO_MOVE))
        return false;
    table_game(table)->call(table->round, seat->number);
    return true;
}

static void seat_players(struct room *room)
{
    struct table *table = &room->table;
    if (table_over(table))
        return;
    FOR_EACH_SEAT (seat, table) {
        bool dealt = deal_in(table, seat);
        if (call_if_free(table, seat) || dealt)
            turn_changed(room);
    }
}

static bool score_ending(struct turn *turn, struct room *room)
{
    struct table *table = &room->table;
    if (table->scored || !table_over(table))
        return false;
    table->scored = true;
    FOR_EACH_RECORD (seat, table)
        if (!seat->stood_in && table_game(table)->won(table->round, seat->number))
            seat->scores[table->settings.game]++;

    const struct store_port *store = &turn->ports.store;
    record_write_round(table, turn_writer(turn));
    store->add_round(store->self, room->id, table->round_number, turn_blob(turn));
    turn_changed(room);
    return true;
}

static void carry_out(struct turn *turn, struct room *room, enum ask ask)
{
    struct table *table = &room->table;
    turn_changed(room);
    ask_close(table, ASK_AGAIN);
    asks_lapse(table);
    if (ask == ASK_REWIND) {
        table_game(table)->rewind(table->round, table->rewind);
        FOR_EACH_SEAT (seat, table)
            seat->watch.idle_since = seat->watch.computer_moves_at = 0;
    } else {
        ask_close(table, ASK_REMOVE);
        /* A deal that is only exchanged for other settings uses up nobody's start. */
        if (ask == ASK_AGAIN || table_game(table)->started(table->round))
            table->played[table->settings.game]++;
        struct digest seed = turn_draw_seed(turn);
        table_start_round(table, ask == ASK_CHANGE ? table->change : table->settings, &seed);
    }
}

static bool claimed_by_another(const struct seat *seat, const struct digest *claimant)
{
    return seat->watch.claimed && !digest_equal(&seat->watch.claimant, claimant);
}

/* The lost device's seats go together: once the claimant has one, its other claims would need an
 * approval that nobody is there to give. Someone else's claim it can approve itself. */
static bool grant_claim(struct turn *turn, struct room *room)
{
    struct table *table = &room->table;
    FOR_EACH_SEAT (claimed, table) {
        int64_t granted_at = claimed->watch.claim_granted_at;
        if (!granted_at || !presence_reached(table, turn->clock, granted_at))
            continue;
        struct digest lost = claimed->device;
        struct digest claimant = claimed->watch.claimant;
        FOR_EACH_SEAT (seat, table)
            if (seat_held_by(seat, &lost) && !claimed_by_another(seat, &claimant))
                play_hand_over(turn, room, seat, claimant, NULL);
        return true;
    }
    return false;
}

/* Returns whether something happened that may have further consequences. */
static bool advance(struct turn *turn, struct room *room)
{
    struct table *table = &room->table;
    if (grant_claim(turn, room))
        return true;
    seat_players(room);
    bool just_ended = score_ending(turn, room);
    if (asks_close_moot(table))
        turn_changed(room);

    static const enum ask UNANIMOUS[] = {ASK_AGAIN, ASK_CHANGE, ASK_REWIND};
    for (size_t i = 0; i < COUNT_OF(UNANIMOUS); i++) {
        enum ask ask = UNANIMOUS[i];
        if (ask_agreed(table, ask)) {
            /* An ending is shown, seed and all, even when the next round follows at once. */
            if (just_ended)
                tell_room_state(turn, room);
            carry_out(turn, room, ask);
            return true;
        }
    }
    return false;
}

/* A crowd that arrives one by one would otherwise cost the square of its size. */
static bool audience_news_due(struct table *table, struct clock clock)
{
    const struct table_watch *watch = &table->watch;
    return watch->spectators != watch->spectators_told &&
           (watch->people <= SMALL_AUDIENCE ||
            presence_reached(table, clock, watch->told_at + AUDIENCE_INTERVAL));
}

bool settle(struct turn *turn, struct room *room)
{
    struct table *table = &room->table;
    bool *state_due = &room->change->state_due;
    table->watch.wake_at = NEVER;
    do {
        if (room->recount)
            *state_due |= room_recount(room, turn->clock.now);
        if (turn->writable && presence_mark_away(table, turn->clock))
            turn_changed(room);
        *state_due |= presence_time_claims(table, turn->clock);
    } while (turn->writable && advance(turn, room));

    *state_due |= presence_mark_skippable(table, turn->clock);
    if (turn->writable)
        computer_schedule(turn, room);

    if (!*state_due && !audience_news_due(table, turn->clock))
        return false;
    tell_room_state(turn, room);
    return true;
}
