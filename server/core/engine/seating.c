#include "core/engine/seating.h"

#include "base/array.h"
#include "core/engine/send.h"
#include "core/limits.h"
#include "core/model/claims.h"
#include "core/model/losses.h"

static void seats_changed(struct room *room)
{
    room->recount = true;
    tick_changed(room);
}

static void unseat(struct tick *tick, struct room *room, struct seat *seat, enum withdrawal why)
{
    int device = seat->device;
    model_remove_seat(&room->model, seat, why);
    send_seats(tick, room, device, NULL);
    seats_changed(room);
}

void seating_leave(struct tick *tick, struct room *room, struct seat *seat)
{
    unseat(tick, room, seat, WITHDRAWAL_LEFT);
}

void seating_take_away(struct tick *tick, struct room *room, struct seat *seat,
                       enum loss_cause cause, const struct causers *causers)
{
    if (seat->live.online)
        seat->seen_at = tick->clock.now;
    if (seat_is_person(seat))
        losses_record(&room->model.people, seat, cause, causers);
    unseat(tick, room, seat, WITHDRAWAL_REMOVED);
}

static void transfer(struct tick *tick, struct room *room, struct seat *seat, int device,
                     int64_t seen_at, const struct client *taker)
{
    int former = seat->device;
    model_give_seat(&room->model, seat, device, seen_at);
    people_resume(&room->model.people, device);

    send_seats(tick, room, device, taker);
    if (former != device)
        send_seats(tick, room, former, NULL);
    seats_changed(room);
}

void seating_hand_over(struct tick *tick, struct room *room, struct seat *seat, int device,
                       const struct client *taker)
{
    transfer(tick, room, seat, device, tick->clock.now, taker);
}

void seating_grant_claim(struct tick *tick, struct room *room, struct seat *seat, int claimant,
                         int approver)
{
    struct people *people = &room->model.people;
    struct rank rank = claim_rank(people, seat, approver);
    struct causers causers = approver == NO_DEVICE ? (struct causers){rank, {claimant}, 1}
                                                   : losses_caused_by(people, approver);
    losses_record(people, seat, LOSS_CLAIMED, &causers);
    seat->rank = rank;
    seating_hand_over(tick, room, seat, claimant, NULL);
}

void seating_restore(struct tick *tick, struct room *room, const struct loss *loss, int restorer)
{
    struct people *people = &room->model.people;
    struct causers causers = losses_caused_by(people, restorer);
    struct loss lost = *loss;
    name_retain(lost.name);
    int later_owners[MAX_LOSSES];
    int count = 0;
    FOR_EACH (other, people->roster->losses, people->roster->loss_count)
        if (other > loss && other->seat == lost.seat && other->device != lost.device)
            later_owners[count++] = other->device;
    losses_undo(people, loss);
    for (int i = 0; i < count; i++)
        send_seats(tick, room, later_owners[i], NULL);

    struct seat *seat = people_seat(people, lost.seat);
    if (seat) {
        name_release(seat->name);
        seat->name = lost.name;
        /* What its taker asked for is not the owner's wish. */
        round_drop_votes(&room->model.round, seat->number);
    } else {
        if (people_seats_taken(people) == MAX_SEATS)
            seating_take_away(tick, room, people_last_ranked(people), LOSS_DISPLACED, &causers);
        seat = model_put_seat(&room->model, lost.seat, lost.name);
    }
    const struct seat *companion = people_first_seat_of(people, lost.device);
    seat->rank = lost.rank;
    transfer(tick, room, seat, lost.device, companion ? companion->seen_at : lost.seen_at, NULL);
}
