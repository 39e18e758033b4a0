#include "core/view/records.h"

#include "base/array.h"

static void write_head_to_head(const struct record_book *book, int seat, struct writer *out)
{
    write_array(out, "head_to_head");
    FOR_EACH (pair, book->pairs, book->pair_count) {
        if (pair->seats[0] != seat && pair->seats[1] != seat)
            continue;
        bool own = pair->seats[1] == seat;
        write_object(out, NULL);
        write_int(out, "seat", pair->seats[!own]);
        write_int(out, "won", pair->wins[own]);
        write_int(out, "lost", pair->wins[!own]);
        write_int(out, "drawn", pair->draws);
        write_object_end(out);
    }
    write_array_end(out);
}

static void write_figures(const struct record *record, struct writer *out)
{
    write_index(out, "best", record->finished ? record->best : -1);
    write_index(out, "best_round", record->finished ? record->best_round : -1);
    if (record->finished)
        write_real(out, "average", (double)record->figure_sum / record->finished);
    else
        write_null(out, "average");
    write_int(out, "cleared", record->cleared);
}

/* `seat` is NULL for someone who has left. */
static void write_record(const struct record_book *book, const struct game *game,
                         const struct record *record, const struct seat *seat, struct writer *out)
{
    int computer = seat ? seat->computer : record->computer;
    write_object(out, NULL);
    write_int(out, "seat", record->seat);
    write_text(out, "name", (seat ? seat->name : record->name)->text);
    if (computer != NO_LEVEL)
        write_text(out, "computer", LEVEL_NAMES[computer]);
    write_flag(out, "left", !seat);
    write_int(out, "played", record->played);
    write_int(out, "won", record->won);
    write_int(out, "solo", record->solo);
    write_int(out, "matches_won", record->matches_won);
    write_int(out, "streak", record->streak);
    write_int(out, "best_streak", record->best_streak);
    /* With two sides, the figure is the position's and not a player's own. */
    if (game->format == FORMAT_FREE_FOR_ALL)
        write_figures(record, out);
    write_head_to_head(book, record->seat, out);
    write_object_end(out);
}

void view_write_records(const struct record_book *book, const struct game *game,
                        const struct people *people, struct writer *out)
{
    write_text(out, "game", game->name);
    write_int(out, "rounds", book->rounds);
    write_array(out, "players");
    FOR_EACH_SEAT (seat, people) {
        const struct record *record = record_book_find(book, seat->number);
        write_record(book, game, record ? record : &(struct record){.seat = seat->number}, seat,
                     out);
    }
    FOR_EACH (record, book->records, book->record_count)
        if (!people_seat(people, record->seat))
            write_record(book, game, record, NULL, out);
    write_array_end(out);
}
