#include "core/model/model.h"

#include <stdlib.h>
#include <string.h>

#include "base/duration.h"
#include "base/memory.h"

const char *const LEVEL_NAMES[] = {"easy", "fair", "best", NULL};
const char *const ASK_NAMES[] = {"again", "change", "rewind", "remove", NULL};

struct model model_clone(const struct model *model)
{
    struct model copy = *model;
    copy.round = memory_copy(model->round, model_game(model)->round_size);
    copy.seats = memory_copy(model->seats, (size_t)model->seat_count * sizeof *model->seats);
    for (int i = 0; i < model->seat_count; i++)
        copy.seats[i].name = memory_copy_text(model->seats[i].name);
    return copy;
}

void model_free(struct model *model)
{
    FOR_EACH_SEAT_OR_DEPARTED (seat, model)
        free(seat->name);
    free(model->seats);
    free(model->round);
    *model = (struct model){0};
}

struct seat *model_seat(const struct model *model, int number)
{
    FOR_EACH_SEAT (seat, model)
        if (seat->number == number)
            return seat;
    return NULL;
}

struct seat *model_first_seat_of(const struct model *model, const struct digest *device)
{
    FOR_EACH_SEAT (seat, model)
        if (seat_held_by(seat, device))
            return seat;
    return NULL;
}

int model_seats_taken(const struct model *model)
{
    int taken = 0;
    FOR_EACH_SEAT (seat, model)
        taken++;
    return taken;
}

bool model_unfinished(const struct model *model, const struct seat *seat)
{
    enum standing standing = model_standing(model, seat);
    return standing == STANDING_QUEUED || standing == STANDING_TO_MOVE ||
           standing == STANDING_WAITING;
}

struct seat *model_add_seat(struct model *model, char *name)
{
    model->seats = memory_resize(model->seats, (model->seat_count + 1U) * sizeof *model->seats);
    struct seat *seat = &model->seats[model->seat_count++];
    *seat = (struct seat){.number = model->next_seat++, .computer = NO_LEVEL, .stand_in = NO_LEVEL};
    seat->name = name;
    seat->change_budget = model->live.change_budget;
    return seat;
}

/* Forgets the departed seats, or only those of them that have no part in the round. */
static void forget_departed(struct model *model, bool all)
{
    int kept = 0;
    for (int i = 0; i < model->seat_count; i++) {
        struct seat *seat = &model->seats[i];
        if (seat->departed && (all || model_standing(model, seat) == STANDING_OUT))
            free(seat->name);
        else
            model->seats[kept++] = *seat;
    }
    model->seat_count = kept;
}

void model_remove_seat(struct model *model, struct seat *seat)
{
    model_game(model)->leave(model->round, seat->number);
    /* What it has spent goes back where it came from, or sitting down anew would lift the limit. */
    model->live.change_budget.full_at =
        later(model->live.change_budget.full_at, seat->change_budget.full_at);
    seat->departed = true;
    seat->offer_until = 0;
    seat->live = (struct seat_live){0};
    memset(seat->votes, 0, sizeof seat->votes);
    forget_departed(model, false);

    /* Only a seated person can open the room again. */
    bool anyone_left = false;
    FOR_EACH_SEAT (other, model)
        anyone_left |= seat_is_person(other);
    model->locked &= anyone_left;
}

void model_start_round(struct model *model, struct settings settings, const struct digest *seed)
{
    forget_departed(model, true);

    int players[MAX_SEATS];
    struct deal deal = {
        .variant = settings.variants[settings.game],
        .seed = seed,
        .seats = players,
        .previous = settings.game == model->settings.game ? model->round : NULL,
        .played = model->played[settings.game],
    };
    FOR_EACH_SEAT (seat, model) {
        if (!seat_away(seat))
            players[deal.seat_count++] = seat->number;
        seat->stood_in = false;
        seat->hints = 0;
        seat->live.idle_since = seat->live.computer_moves_at = 0;
    }

    void *round = memory_new(GAMES[settings.game]->round_size);
    GAMES[settings.game]->deal(round, &deal);
    free(model->round);
    model->round = round;
    model->round_number++;
    model->settings = settings;
    model->seed = *seed;
    model->commitment = digest_of(seed->bytes, DIGEST_SIZE);
    model->scored = false;
}

void model_give_seat(struct model *model, struct seat *seat, struct digest device, int64_t now)
{
    const struct seat *companion = model_first_seat_of(model, &device);
    if (companion)
        memmove(seat->votes, companion->votes, sizeof seat->votes);
    seat->device = device;
    seat->seen_at = now;
    seat->offer_until = 0;
    seat->live = (struct seat_live){0};
}

bool model_resume(struct model *model, const struct digest *device)
{
    bool changed = false;
    FOR_EACH_SEAT (seat, model) {
        if (!seat_attended(seat) && seat_held_by(seat, device)) {
            changed |= seat->sitting_out || seat->stand_in != NO_LEVEL;
            seat->sitting_out = false;
            seat->stand_in = NO_LEVEL;
        }
    }
    return changed;
}
