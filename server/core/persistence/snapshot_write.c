#include "core/persistence/snapshot.h"

#include "core/model/asks.h"

/* This spells out what the protocol also writes, so that neither format can drag the other
 * along. */

static void write_settings(const struct settings *settings, const char *key, struct writer *out)
{
    write_object(out, key);
    write_text(out, "game", GAMES[settings->game]->name);
    write_object(out, "variants");
    for (int game = 0; game < GAME_COUNT; game++)
        write_text(out, GAMES[game]->name, GAMES[game]->variants[settings->variants[game]]);
    write_object_end(out);
    write_bool(out, "hints", settings->hints);
    write_object_end(out);
}

static void write_counts_by_game(const int counts[GAME_COUNT], const char *key, struct writer *out)
{
    write_object(out, key);
    for (int game = 0; game < GAME_COUNT; game++)
        if (counts[game])
            write_int(out, GAMES[game]->name, counts[game]);
    write_object_end(out);
}

static void write_round(const struct table *table, struct writer *out)
{
    write_settings(&table->settings, "settings", out);
    write_int(out, "round", table->round_number);
    write_digest(out, "seed", &table->seed);
    write_object(out, "play");
    table_game(table)->save(table->round, out);
    write_object_end(out);
}

static void write_player(const struct seat *seat, struct writer *out)
{
    write_int(out, "seat", seat->number);
    write_text(out, "name", seat->name);
    write_flag(out, "stood_in", seat->stood_in);
    write_flag(out, "departed", seat->departed);
    if (seat->hints)
        write_int(out, "hints", seat->hints);
    if (!seat_is_person(seat))
        write_text(out, "computer", LEVEL_NAMES[seat->computer]);
}

static void write_person(const struct seat *seat, int64_t now, struct writer *out)
{
    write_digest(out, "device", &seat->device);
    write_int(out, "seen_at", seat->watch.online ? now : seat->seen_at);
    write_flag(out, "dormant", seat->dormant);
    write_flag(out, "sitting_out", seat->sitting_out);
    if (seat->stand_in != NO_LEVEL)
        write_text(out, "stand_in", LEVEL_NAMES[seat->stand_in]);
    if (seat->offer_until > now) {
        write_digest(out, "offer", &seat->offer);
        write_int(out, "offer_until", seat->offer_until);
    }
    write_array(out, "votes");
    for (enum ask ask = 0; ask < ASK_COUNT; ask++)
        if (seat->votes[ask])
            write_text(out, NULL, ASK_NAMES[ask]);
    write_array_end(out);
}

static void write_asks(const struct table *table, struct writer *out)
{
    if (ask_open(table, ASK_CHANGE))
        write_settings(&table->change, "change", out);
    if (ask_open(table, ASK_REMOVE))
        write_int(out, "remove", table->remove);
    if (ask_open(table, ASK_REWIND)) {
        write_object(out, "rewind");
        write_int(out, "ply", table->rewind.ply);
        write_index(out, "cell", table->rewind.cell);
        write_object_end(out);
    }
}

void record_write_table(const struct table *table, int64_t now, struct writer *out)
{
    write_object(out, NULL);
    write_int(out, "revision", table->revision);
    write_round(table, out);
    write_counts_by_game(table->played, "played", out);
    write_flag(out, "scored", table->scored);
    write_flag(out, "locked", table->locked);
    write_int(out, "next_seat", table->next_seat);
    write_array(out, "seats");
    FOR_EACH_RECORD (seat, table) {
        write_object(out, NULL);
        write_player(seat, out);
        write_counts_by_game(seat->scores, "scores", out);
        if (seat_is_person(seat))
            write_person(seat, now, out);
        write_object_end(out);
    }
    write_array_end(out);
    write_asks(table, out);
    write_object_end(out);
}

void record_write_round(const struct table *table, struct writer *out)
{
    write_object(out, NULL);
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
    write_object_end(out);
}

void record_write_move(const struct table *table, int seat, struct move move, struct writer *out)
{
    write_object(out, NULL);
    write_int(out, "revision", table->revision);
    write_int(out, "seat", seat);
    write_text(out, "move", table_game(table)->moves[move.kind].request);
    write_int(out, "value", move.value);
    write_object_end(out);
}
