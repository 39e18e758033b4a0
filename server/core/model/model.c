#include "core/model/model.h"

#include <stdlib.h>
#include <string.h>

#include "base/duration.h"
#include "base/memory.h"

const char *const LEVEL_NAMES[] = {"easy", "fair", "best", NULL};
const char *const ASK_NAMES[] = {"again", "change", "rewind", "remove", NULL};

struct table table_clone(const struct table *table)
{
    struct table copy = *table;
    copy.round = memory_copy(table->round, table_game(table)->round_size);
    copy.seats = memory_copy(table->seats, (size_t)table->seat_count * sizeof *table->seats);
    for (int i = 0; i < table->seat_count; i++)
        copy.seats[i].name = memory_copy_text(table->seats[i].name);
    return copy;
}

void table_free(struct table *table)
{
    FOR_EACH_RECORD (seat, table)
        free(seat->name);
    free(table->seats);
    free(table->round);
    *table = (struct table){0};
}

struct seat *table_seat(const struct table *table, int number)
{
    FOR_EACH_SEAT (seat, table)
        if (seat->number == number)
            return seat;
    return NULL;
}

struct seat *table_first_seat_of(const struct table *table, const struct digest *device)
{
    FOR_EACH_SEAT (seat, table)
        if (seat_held_by(seat, device))
            return seat;
    return NULL;
}

int table_seats_taken(const struct table *table)
{
    int taken = 0;
    FOR_EACH_SEAT (seat, table)
        taken++;
    return taken;
}

bool table_unfinished(const struct table *table, const struct seat *seat)
{
    enum standing standing = table_standing(table, seat);
    return standing == STANDING_QUEUED || standing == STANDING_TO_MOVE ||
           standing == STANDING_WAITING;
}

struct seat *table_add_seat(struct table *table, char *name)
{
    table->seats = memory_resize(table->seats, (table->seat_count + 1U) * sizeof *table->seats);
    struct seat *seat = &table->seats[table->seat_count++];
    *seat = (struct seat){.number = table->next_seat++, .computer = NO_LEVEL, .stand_in = NO_LEVEL};
    seat->name = name;
    seat->stirs = table->watch.stirs;
    return seat;
}

/* Forgets the departed seats, or only those of them that have no part in the round. */
static void forget_departed(struct table *table, bool all)
{
    int kept = 0;
    for (int i = 0; i < table->seat_count; i++) {
        struct seat *seat = &table->seats[i];
        if (seat->departed && (all || table_standing(table, seat) == STANDING_OUT))
            free(seat->name);
        else
            table->seats[kept++] = *seat;
    }
    table->seat_count = kept;
}

void table_remove_seat(struct table *table, struct seat *seat)
{
    table_game(table)->leave(table->round, seat->number);
    /* What it has spent goes back where it came from, or sitting down anew would lift the limit. */
    table->watch.stirs.full_at = later(table->watch.stirs.full_at, seat->stirs.full_at);
    seat->departed = true;
    seat->offer_until = 0;
    seat->watch = (struct seat_watch){0};
    memset(seat->votes, 0, sizeof seat->votes);
    forget_departed(table, false);

    /* Only a seated person can open the room again. */
    bool anyone_left = false;
    FOR_EACH_SEAT (other, table)
        anyone_left |= seat_is_person(other);
    table->locked &= anyone_left;
}

void table_start_round(struct table *table, struct settings settings, const struct digest *seed)
{
    forget_departed(table, true);

    int players[MAX_SEATS];
    struct deal deal = {
        .variant = settings.variants[settings.game],
        .seed = seed,
        .seats = players,
        .previous = settings.game == table->settings.game ? table->round : NULL,
        .played = table->played[settings.game],
    };
    FOR_EACH_SEAT (seat, table) {
        if (!seat_away(seat))
            players[deal.seat_count++] = seat->number;
        seat->stood_in = false;
        seat->hints = 0;
        seat->watch.idle_since = seat->watch.computer_moves_at = 0;
    }

    void *round = memory_new(GAMES[settings.game]->round_size);
    GAMES[settings.game]->deal(round, &deal);
    free(table->round);
    table->round = round;
    table->round_number++;
    table->settings = settings;
    table->seed = *seed;
    table->commitment = digest_of(seed->bytes, DIGEST_SIZE);
    table->scored = false;
}

void table_give_seat(struct table *table, struct seat *seat, struct digest device, int64_t now)
{
    const struct seat *companion = table_first_seat_of(table, &device);
    if (companion)
        memmove(seat->votes, companion->votes, sizeof seat->votes);
    seat->device = device;
    seat->seen_at = now;
    seat->offer_until = 0;
    seat->watch = (struct seat_watch){0};
}

bool table_resume(struct table *table, const struct digest *device)
{
    bool changed = false;
    FOR_EACH_SEAT (seat, table) {
        if (!seat_attended(seat) && seat_held_by(seat, device)) {
            changed |= seat->sitting_out || seat->stand_in != NO_LEVEL;
            seat->sitting_out = false;
            seat->stand_in = NO_LEVEL;
        }
    }
    return changed;
}
