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

static void write_round(const struct model *model, struct writer *out)
{
    write_settings(&model->settings, "settings", out);
    write_int(out, "round", model->round_number);
    write_digest(out, "seed", &model->seed);
    write_object(out, "play");
    model_game(model)->save(model->round, out);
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
    write_int(out, "seen_at", seat->live.online ? now : seat->seen_at);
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

static void write_asks(const struct model *model, struct writer *out)
{
    if (ask_open(model, ASK_CHANGE))
        write_settings(&model->change, "change", out);
    if (ask_open(model, ASK_REMOVE))
        write_int(out, "remove", model->remove);
    if (ask_open(model, ASK_REWIND)) {
        write_object(out, "rewind");
        write_int(out, "ply", model->rewind.ply);
        write_index(out, "cell", model->rewind.cell);
        write_object_end(out);
    }
}

void snapshot_write(const struct model *model, int64_t now, struct writer *out)
{
    write_object(out, NULL);
    write_int(out, "revision", model->revision);
    write_round(model, out);
    write_counts_by_game(model->played, "played", out);
    write_flag(out, "scored", model->scored);
    write_flag(out, "locked", model->locked);
    write_int(out, "next_seat", model->next_seat);
    write_array(out, "seats");
    FOR_EACH_SEAT_OR_DEPARTED (seat, model) {
        write_object(out, NULL);
        write_player(seat, out);
        write_counts_by_game(seat->scores, "scores", out);
        if (seat_is_person(seat))
            write_person(seat, now, out);
        write_object_end(out);
    }
    write_array_end(out);
    write_asks(model, out);
    write_object_end(out);
}

void past_round_write(const struct model *model, struct writer *out)
{
    write_object(out, NULL);
    write_round(model, out);
    write_array(out, "seats");
    FOR_EACH_SEAT_OR_DEPARTED (seat, model) {
        if (model_standing(model, seat) != STANDING_OUT) {
            write_object(out, NULL);
            write_player(seat, out);
            write_object_end(out);
        }
    }
    write_array_end(out);
    write_object_end(out);
}

void journal_write_move(const struct model *model, int seat, struct move move, struct writer *out)
{
    write_object(out, NULL);
    write_int(out, "revision", model->revision);
    write_int(out, "seat", seat);
    write_text(out, "move", model_game(model)->moves[move.kind].request);
    write_int(out, "value", move.value);
    write_object_end(out);
}
