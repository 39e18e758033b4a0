#include "core/model/asks.h"

#include <stdlib.h>

#include "base/memory.h"

bool ask_open(const struct table *table, enum ask ask)
{
    FOR_EACH_SEAT (seat, table)
        if (seat->votes[ask])
            return true;
    return false;
}

bool ask_voted(const struct table *table, enum ask ask, const struct digest *device)
{
    FOR_EACH_SEAT (seat, table)
        if (seat->votes[ask] && seat_held_by(seat, device))
            return true;
    return false;
}

bool ask_concerns(const struct table *table, enum ask ask, const struct seat *seat)
{
    if (ask == ASK_REMOVE) {
        const struct seat *target = table_seat(table, table->remove);
        return target && seat_is_person(seat) && seat->watch.online &&
               !seat_held_by(target, &seat->device);
    }
    enum standing standing = table_standing(table, seat);
    return seat_attended(seat) && standing != STANDING_OUT && standing != STANDING_QUIT;
}

bool ask_waits_for(const struct table *table, enum ask ask, const struct seat *seat)
{
    return ask_open(table, ask) && ask_concerns(table, ask, seat) &&
           !ask_voted(table, ask, &seat->device);
}

/* The vote of someone who has since gone away moves nothing by itself. */
static bool all_agree(const struct table *table, enum ask ask)
{
    bool wanted = false;
    FOR_EACH_SEAT (seat, table) {
        if (ask_waits_for(table, ask, seat))
            return false;
        wanted |= seat->votes[ask] && seat_attended(seat);
    }
    return wanted;
}

bool ask_agreed(const struct table *table, enum ask ask)
{
    if (!ask_open(table, ask))
        return false;
    if (ask == ASK_AGAIN && !table_game(table)->restarts_midway && !table_over(table))
        return false;
    return all_agree(table, ask);
}

bool ask_declinable(const struct table *table, enum ask ask)
{
    return ask != ASK_AGAIN || (table_game(table)->restarts_midway && !table_over(table));
}

void ask_vote(struct table *table, enum ask ask, const struct digest *device, bool vote)
{
    FOR_EACH_SEAT (seat, table)
        if (seat_held_by(seat, device))
            seat->votes[ask] = vote;
}

bool ask_close(struct table *table, enum ask ask)
{
    bool was_open = false;
    FOR_EACH_SEAT (seat, table) {
        was_open |= seat->votes[ask];
        seat->votes[ask] = false;
    }
    return was_open;
}

bool asks_lapse(struct table *table)
{
    bool lapsed = ask_close(table, ASK_REWIND);
    lapsed |= ask_close(table, ASK_CHANGE);
    if (table_game(table)->restarts_midway)
        lapsed |= ask_close(table, ASK_AGAIN);
    return lapsed;
}

struct refusal ask_check_rewind(const struct table *table, struct rewind rewind)
{
    const struct game *game = table_game(table);
    if (!game->rewind)
        return refuse("wrong_game", "Moves cannot be taken back in this game.");
    void *trial = memory_copy(table->round, game->round_size);
    struct refusal refusal = game->rewind(trial, rewind);
    free(trial);
    return refusal;
}

bool ask_enough_players(const struct table *table, const struct digest *device)
{
    int players = 0;
    FOR_EACH_SEAT (seat, table)
        players += !seat_away(seat) || (device && seat_held_by(seat, device));
    return players >= table_game(table)->min_players;
}

static bool still_possible(const struct table *table, enum ask ask)
{
    switch (ask) {
    case ASK_AGAIN:
        return ask_enough_players(table, NULL);
    case ASK_REWIND:
        return !refused(ask_check_rewind(table, table->rewind));
    case ASK_REMOVE:
        return table_seat(table, table->remove) != NULL;
    default:
        return true;
    }
}

bool asks_close_moot(struct table *table)
{
    bool closed = false;
    for (enum ask ask = 0; ask < ASK_COUNT; ask++)
        if (ask_open(table, ask) && !still_possible(table, ask))
            closed |= ask_close(table, ask);
    return closed;
}
