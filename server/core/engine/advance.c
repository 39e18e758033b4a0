#include "core/engine/advance.h"

#include "core/engine/computer.h"
#include "core/engine/play.h"
#include "core/engine/send.h"
#include "core/limits.h"
#include "core/model/asks.h"
#include "core/persistence/snapshot.h"

static bool device_stands(const struct model *model, const struct seat *seat,
                          enum standing standing)
{
    if (!seat_is_person(seat))
        return false;
    FOR_EACH_SEAT_OR_DEPARTED (other, model)
        if (seat_held_by(other, &seat->device) && model_standing(model, other) == standing)
            return true;
    return false;
}

/* A device that gave up its part gets no second one, or leaving would be a way to roll again. */
static bool deal_in(struct model *model, struct seat *seat)
{
    if (seat_away(seat) || model_standing(model, seat) != STANDING_OUT ||
        device_stands(model, seat, STANDING_QUIT) ||
        !model_game(model)->join(model->round, seat->number, &model->seed))
        return false;
    if (seat_is_person(seat))
        ask_vote(model, ASK_AGAIN, &seat->device, false);
    return true;
}

static bool call_if_free(struct model *model, const struct seat *seat)
{
    if (model_standing(model, seat) != STANDING_QUEUED ||
        device_stands(model, seat, STANDING_TO_MOVE))
        return false;
    model_game(model)->call(model->round, seat->number);
    return true;
}

static void seat_players(struct room *room)
{
    struct model *model = &room->model;
    if (model_over(model))
        return;
    FOR_EACH_SEAT (seat, model) {
        bool dealt = deal_in(model, seat);
        if (call_if_free(model, seat) || dealt)
            tick_changed(room);
    }
}

static bool score_ending(struct tick *tick, struct room *room)
{
    struct model *model = &room->model;
    if (model->scored || !model_over(model))
        return false;
    model->scored = true;
    FOR_EACH_SEAT_OR_DEPARTED (seat, model)
        if (!seat->stood_in && model_game(model)->won(model->round, seat->number))
            seat->scores[model->settings.game]++;

    const struct store_port *store = &tick->ports.store;
    past_round_write(model, tick_writer(tick));
    store->add_round(store->self, room->id, model->round_number, tick_blob(tick));
    tick_changed(room);
    return true;
}

static void carry_out(struct tick *tick, struct room *room, enum ask ask)
{
    struct model *model = &room->model;
    tick_changed(room);
    ask_close(model, ASK_AGAIN);
    asks_lapse(model);
    if (ask == ASK_REWIND) {
        model_game(model)->rewind(model->round, model->rewind);
        FOR_EACH_SEAT (seat, model)
            seat->live.idle_since = seat->live.computer_moves_at = 0;
    } else {
        ask_close(model, ASK_REMOVE);
        /* A deal that is only exchanged for other settings uses up nobody's start. */
        if (ask == ASK_AGAIN || model_game(model)->started(model->round))
            model->played[model->settings.game]++;
        struct digest seed = tick_draw_seed(tick);
        model_start_round(model, ask == ASK_CHANGE ? model->change : model->settings, &seed);
    }
}

static bool claimed_by_another(const struct seat *seat, const struct digest *claimant)
{
    return seat->live.claimed && !digest_equal(&seat->live.claimant, claimant);
}

/* The lost device's seats go together: once the claimant has one, its other claims would need an
 * approval that nobody is there to give. Someone else's claim it can approve itself. */
static bool grant_claim(struct tick *tick, struct room *room)
{
    struct model *model = &room->model;
    FOR_EACH_SEAT (claimed, model) {
        int64_t granted_at = claimed->live.claim_granted_at;
        if (!granted_at || !presence_reached(model, tick->clock, granted_at))
            continue;
        struct digest lost = claimed->device;
        struct digest claimant = claimed->live.claimant;
        FOR_EACH_SEAT (seat, model)
            if (seat_held_by(seat, &lost) && !claimed_by_another(seat, &claimant))
                play_hand_over(tick, room, seat, claimant, NULL);
        return true;
    }
    return false;
}

/* Returns whether something happened that may have further consequences. */
static bool advance(struct tick *tick, struct room *room)
{
    struct model *model = &room->model;
    if (grant_claim(tick, room))
        return true;
    seat_players(room);
    bool just_ended = score_ending(tick, room);
    if (asks_close_moot(model))
        tick_changed(room);

    static const enum ask UNANIMOUS[] = {ASK_AGAIN, ASK_CHANGE, ASK_REWIND};
    for (size_t i = 0; i < COUNT_OF(UNANIMOUS); i++) {
        enum ask ask = UNANIMOUS[i];
        if (ask_agreed(model, ask)) {
            /* An ending is shown, seed and all, even when the next round follows at once. */
            if (just_ended)
                send_room_state(tick, room);
            carry_out(tick, room, ask);
            return true;
        }
    }
    return false;
}

/* A crowd that arrives one by one would otherwise cost the square of its size. */
static bool audience_news_due(struct model *model, struct clock clock)
{
    const struct model_live *live = &model->live;
    return live->spectators != live->spectators_told &&
           (live->people <= SMALL_AUDIENCE ||
            presence_reached(model, clock, live->told_at + AUDIENCE_INTERVAL));
}

bool room_advance(struct tick *tick, struct room *room)
{
    struct model *model = &room->model;
    bool *state_due = &room->change->state_due;
    model->live.wake_at = NEVER;
    do {
        if (room->recount)
            *state_due |= room_recount(room, tick->clock.now);
        if (tick->writable && presence_mark_away(model, tick->clock))
            tick_changed(room);
        *state_due |= presence_time_claims(model, tick->clock);
    } while (tick->writable && advance(tick, room));

    *state_due |= presence_mark_skippable(model, tick->clock);
    if (tick->writable)
        computer_schedule(tick, room);

    if (!*state_due && !audience_news_due(model, tick->clock))
        return false;
    send_room_state(tick, room);
    return true;
}
