#include "core/view/state.h"

#include "base/duration.h"
#include "core/model/asks.h"

static void write_player(const struct seat *seat, struct writer *out)
{
    write_int(out, "seat", seat->number);
    write_text(out, "name", seat->name);
    if (!seat_is_person(seat))
        write_text(out, "computer", LEVEL_NAMES[seat->computer]);
    write_flag(out, "stood_in", seat->stood_in);
    if (seat->hints)
        write_int(out, "hints", seat->hints);
}

static void write_seats(const struct table *table, struct writer *out)
{
    write_array(out, "seats");
    FOR_EACH_SEAT (seat, table) {
        write_object(out, NULL);
        write_player(seat, out);
        write_int(out, "score", seat->scores[table->settings.game]);
        write_object(out, "scores");
        for (int game = 0; game < GAME_COUNT; game++)
            write_int(out, GAMES[game]->name, seat->scores[game]);
        write_object_end(out);
        write_bool(out, "online", seat->watch.online || !seat_is_person(seat));
        write_flag(out, "skippable", seat->watch.skippable);
        write_flag(out, "away", seat_away(seat));
        if (seat->stand_in != NO_LEVEL)
            write_text(out, "stand_in", LEVEL_NAMES[seat->stand_in]);
        write_object_end(out);
    }
    write_array_end(out);
}

static void write_departed(const struct table *table, struct writer *out)
{
    if (table_seats_taken(table) == table->seat_count)
        return;
    write_array(out, "departed");
    FOR_EACH_RECORD (seat, table) {
        if (seat->departed) {
            write_object(out, NULL);
            write_player(seat, out);
            write_object_end(out);
        }
    }
    write_array_end(out);
}

static void write_ask(const struct table *table, enum ask ask, struct writer *out)
{
    write_object(out, NULL);
    write_text(out, "type", ASK_NAMES[ask]);
    if (ask == ASK_CHANGE)
        settings_write(&table->change, out);
    if (ask == ASK_REWIND)
        write_int(out, "ply", table->rewind.ply);
    if (ask == ASK_REWIND && table->rewind.cell != NO_CELL)
        write_int(out, "cell", table->rewind.cell);
    if (ask == ASK_REMOVE)
        write_int(out, "seat", table->remove);

    write_array(out, "seats");
    FOR_EACH_SEAT (seat, table)
        if (seat_is_person(seat) && ask_voted(table, ask, &seat->device))
            write_int(out, NULL, seat->number);
    write_array_end(out);
    write_array(out, "waiting");
    FOR_EACH_SEAT (seat, table)
        if (ask_waits_for(table, ask, seat))
            write_int(out, NULL, seat->number);
    write_array_end(out);
    write_object_end(out);
}

static void write_claims(const struct table *table, int64_t now, struct writer *out)
{
    bool any = false;
    FOR_EACH_SEAT (seat, table) {
        if (!seat->watch.claimed)
            continue;
        if (!any)
            write_array(out, "claims");
        any = true;
        write_object(out, NULL);
        write_int(out, "seat", seat->number);
        int64_t granted_at = seat->watch.claim_granted_at;
        if (granted_at)
            write_int(out, "granted_in", later(granted_at - now + SECOND - 1, 0) / SECOND);
        else
            write_null(out, "granted_in");
        write_object_end(out);
    }
    if (any)
        write_array_end(out);
}

static void write_cause(struct cause cause, struct writer *out)
{
    if (!cause.type)
        return;
    write_object(out, "cause");
    write_text(out, "type", cause.type);
    write_index(out, "seat", cause.seat);
    if (cause.target != NO_SEAT)
        write_int(out, "target", cause.target);
    write_object_end(out);
}

static void write_round(const struct table *table, struct writer *out)
{
    const struct game *game = table_game(table);
    settings_write(&table->settings, out);
    write_int(out, "round", table->round_number);
    write_array(out, "winners");
    FOR_EACH_RECORD (seat, table)
        if (game->won(table->round, seat->number))
            write_int(out, NULL, seat->number);
    write_array_end(out);
    write_digest(out, "commitment", &table->commitment);
    if (table_over(table))
        write_digest(out, "seed", &table->seed);
    write_object(out, "view");
    game->write_view(table->round, out);
    write_object_end(out);
}

void view_write_state(const struct table *table, struct cause cause, int64_t now,
                      struct writer *out)
{
    write_object(out, NULL);
    write_text(out, "type", "state");
    write_round(table, out);
    write_bool(out, "started", table_game(table)->started(table->round));
    write_bool(out, "over", table_over(table));
    write_bool(out, "scored", table->scored);
    write_seats(table, out);
    write_departed(table, out);
    write_int(out, "spectators", table->watch.spectators);
    write_bool(out, "locked", table->locked);
    write_array(out, "asks");
    for (enum ask ask = 0; ask < ASK_COUNT; ask++)
        if (ask_open(table, ask))
            write_ask(table, ask, out);
    write_array_end(out);
    write_claims(table, now, out);
    write_cause(cause, out);
    write_object_end(out);
}

void view_write_result(const struct table *table, struct writer *out)
{
    write_round(table, out);
    write_array(out, "seats");
    FOR_EACH_RECORD (seat, table) {
        if (table_standing(table, seat) != STANDING_OUT) {
            write_object(out, NULL);
            write_player(seat, out);
            write_object_end(out);
        }
    }
    write_array_end(out);
}
