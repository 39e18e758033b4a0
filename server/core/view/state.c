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

static void write_seats(const struct model *model, struct writer *out)
{
    write_array(out, "seats");
    FOR_EACH_SEAT (seat, model) {
        write_object(out, NULL);
        write_player(seat, out);
        write_int(out, "score", seat->scores[model->settings.game]);
        write_object(out, "scores");
        for (int game = 0; game < GAME_COUNT; game++)
            write_int(out, GAMES[game]->name, seat->scores[game]);
        write_object_end(out);
        write_bool(out, "online", seat->live.online || !seat_is_person(seat));
        write_flag(out, "skippable", seat->live.skippable);
        write_flag(out, "away", seat_away(seat));
        if (seat->stand_in != NO_LEVEL)
            write_text(out, "stand_in", LEVEL_NAMES[seat->stand_in]);
        write_object_end(out);
    }
    write_array_end(out);
}

static void write_departed(const struct model *model, struct writer *out)
{
    if (model_seats_taken(model) == model->seat_count)
        return;
    write_array(out, "departed");
    FOR_EACH_SEAT_OR_DEPARTED (seat, model) {
        if (seat->departed) {
            write_object(out, NULL);
            write_player(seat, out);
            write_object_end(out);
        }
    }
    write_array_end(out);
}

static void write_ask(const struct model *model, enum ask ask, struct writer *out)
{
    write_object(out, NULL);
    write_text(out, "type", ASK_NAMES[ask]);
    if (ask == ASK_CHANGE)
        settings_write(&model->change, out);
    if (ask == ASK_REWIND)
        write_int(out, "ply", model->rewind.ply);
    if (ask == ASK_REWIND && model->rewind.cell != NO_CELL)
        write_int(out, "cell", model->rewind.cell);
    if (ask == ASK_REMOVE)
        write_int(out, "seat", model->remove);

    write_array(out, "seats");
    FOR_EACH_SEAT (seat, model)
        if (seat_is_person(seat) && ask_voted(model, ask, &seat->device))
            write_int(out, NULL, seat->number);
    write_array_end(out);
    write_array(out, "waiting");
    FOR_EACH_SEAT (seat, model)
        if (ask_waits_for(model, ask, seat))
            write_int(out, NULL, seat->number);
    write_array_end(out);
    write_object_end(out);
}

static void write_claims(const struct model *model, int64_t now, struct writer *out)
{
    bool any = false;
    FOR_EACH_SEAT (seat, model) {
        if (!seat->live.claimed)
            continue;
        if (!any)
            write_array(out, "claims");
        any = true;
        write_object(out, NULL);
        write_int(out, "seat", seat->number);
        int64_t granted_at = seat->live.claim_granted_at;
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

static void write_round(const struct model *model, struct writer *out)
{
    const struct game *game = model_game(model);
    settings_write(&model->settings, out);
    write_int(out, "round", model->round_number);
    write_array(out, "winners");
    FOR_EACH_SEAT_OR_DEPARTED (seat, model)
        if (game->won(model->round, seat->number))
            write_int(out, NULL, seat->number);
    write_array_end(out);
    write_digest(out, "commitment", &model->commitment);
    if (model_over(model))
        write_digest(out, "seed", &model->seed);
    write_object(out, "view");
    game->write_view(model->round, out);
    write_object_end(out);
}

void view_write_state(const struct model *model, struct cause cause, int64_t now,
                      struct writer *out)
{
    write_object(out, NULL);
    write_text(out, "type", "state");
    write_round(model, out);
    write_bool(out, "started", model_game(model)->started(model->round));
    write_bool(out, "over", model_over(model));
    write_bool(out, "scored", model->scored);
    write_seats(model, out);
    write_departed(model, out);
    write_int(out, "spectators", model->live.spectators);
    write_bool(out, "locked", model->locked);
    write_array(out, "asks");
    for (enum ask ask = 0; ask < ASK_COUNT; ask++)
        if (ask_open(model, ask))
            write_ask(model, ask, out);
    write_array_end(out);
    write_claims(model, now, out);
    write_cause(cause, out);
    write_object_end(out);
}

void view_write_result(const struct model *model, struct writer *out)
{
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
}
