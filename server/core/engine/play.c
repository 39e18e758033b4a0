#include "core/engine/play.h"

#include "core/engine/send.h"
#include "core/model/asks.h"

static void write_quote(struct tick *tick, struct writer *out)
{
    struct quote quote;
    if (!tick->ports.take_quote(tick->ports.self, &quote))
        return;
    write_object(out, "quote");
    write_text(out, "text", quote.text);
    if (quote.author[0])
        write_text(out, "author", quote.author);
    write_object_end(out);
}

static void send_move(struct tick *tick, struct room *room, const struct seat *seat,
                      struct move move)
{
    const struct model *model = &room->model;
    const struct game *game = model_game(model);
    const char *event = game->moves[move.kind].event;
    if (!event) {
        tick_must_show(room);
        return;
    }
    struct writer *out = send_begin(tick, event);
    write_int(out, "seat", seat->number);
    game->write_event(model->round, seat->number, move, out);
    if (game->ends_with_quote && seat_is_person(seat) &&
        model_standing(model, seat) == STANDING_FINISHED)
        write_quote(tick, out);
    send_room(tick, room);
}

struct refusal play_move(struct tick *tick, struct room *room, struct seat *seat, struct move move)
{
    struct model *model = &room->model;
    struct refusal refusal =
        model_game(model)->play(model->round, seat->number, move, &model->seed);
    if (refused(refusal))
        return refusal;

    tick->stats.moves++;
    if (asks_lapse(model))
        tick_changed(room);
    /* Scoring tells of a first ending, but not of one after a rewind. */
    if (model_over(model))
        tick_must_show(room);
    tick_journal_move(tick, room, seat->number, move);
    send_move(tick, room, seat, move);
    return ACCEPTED;
}

void play_unseat(struct tick *tick, struct room *room, struct seat *seat)
{
    bool person = seat_is_person(seat);
    struct digest device = seat->device;
    model_remove_seat(&room->model, seat);
    if (person)
        send_seats(tick, room, &device, NULL);
    room->recount = true;
    tick_changed(room);
}

void play_hand_over(struct tick *tick, struct room *room, struct seat *seat, struct digest device,
                    const struct client *taker)
{
    struct digest former = seat->device;
    model_give_seat(&room->model, seat, device, tick->clock.now);
    model_resume(&room->model, &device);

    send_seats(tick, room, &device, taker);
    if (!digest_equal(&former, &device))
        send_seats(tick, room, &former, NULL);
    room->recount = true;
    tick_changed(room);
}
