#include "core/engine/play.h"

#include "core/engine/send.h"
#include "core/model/asks.h"

static void write_quote(struct turn *turn, struct writer *out)
{
    struct quote quote;
    if (!turn->ports.take_quote(turn->ports.self, &quote))
        return;
    write_object(out, "quote");
    write_text(out, "text", quote.text);
    if (quote.author[0])
        write_text(out, "author", quote.author);
    write_object_end(out);
}

static void tell_move(struct turn *turn, struct room *room, const struct seat *seat,
                      struct move move)
{
    const struct table *table = &room->table;
    const struct game *game = table_game(table);
    const char *event = game->moves[move.kind].event;
    if (!event) {
        turn_must_show(room);
        return;
    }
    struct writer *out = tell_begin(turn, event);
    write_int(out, "seat", seat->number);
    game->write_event(table->round, seat->number, move, out);
    if (game->ends_with_quote && seat_is_person(seat) &&
        table_standing(table, seat) == STANDING_FINISHED)
        write_quote(turn, out);
    tell_room(turn, room);
}

struct refusal play_move(struct turn *turn, struct room *room, struct seat *seat, struct move move)
{
    struct table *table = &room->table;
    struct refusal refusal =
        table_game(table)->play(table->round, seat->number, move, &table->seed);
    if (refused(refusal))
        return refusal;

    turn->stats.moves++;
    if (asks_lapse(table))
        turn_changed(room);
    /* Scoring tells of a first ending, but not of one after a rewind. */
    if (table_over(table))
        turn_must_show(room);
    turn_journal_move(turn, room, seat->number, move);
    tell_move(turn, room, seat, move);
    return ACCEPTED;
}

void play_unseat(struct turn *turn, struct room *room, struct seat *seat)
{
    bool person = seat_is_person(seat);
    struct digest device = seat->device;
    table_remove_seat(&room->table, seat);
    if (person)
        tell_seats(turn, room, &device, NULL);
    room->recount = true;
    turn_changed(room);
}

void play_hand_over(struct turn *turn, struct room *room, struct seat *seat, struct digest device,
                    const struct client *taker)
{
    struct digest former = seat->device;
    table_give_seat(&room->table, seat, device, turn->clock.now);
    table_resume(&room->table, &device);

    tell_seats(turn, room, &device, taker);
    if (!digest_equal(&former, &device))
        tell_seats(turn, room, &former, NULL);
    room->recount = true;
    turn_changed(room);
}
