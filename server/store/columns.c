#include "store/columns.h"

#include <string.h>

enum result_column {
    ROUND,
    SEAT,
    NAME,
    COMPUTER,
    STOOD_IN,
    OUTCOME,
    PLACE,
    FIGURE,
    SCORE,
    POINTS,
    PAR,
    LUCK,
    ENDED_AT,
    PRACTICE,
    MATCH,
    CHAMPION,
    ROOM_ID,
    GAME
};

void bind_blob(sqlite3_stmt *query, int index, struct blob blob)
{
    sqlite3_bind_text(query, index, blob.length ? blob.text : "", (int)blob.length, SQLITE_STATIC);
}

void bind_unless(sqlite3_stmt *query, int index, int64_t number, int64_t none)
{
    if (number == none)
        sqlite3_bind_null(query, index);
    else
        sqlite3_bind_int64(query, index, number);
}

static void bind_text(sqlite3_stmt *query, int index, const char *text)
{
    sqlite3_bind_text(query, index, text, -1, SQLITE_STATIC);
}

void bind_result(sqlite3_stmt *insert, int64_t room_id, const struct result_row *row)
{
    const int64_t none = INT64_MIN;
    const int64_t numbers[] = {
        [ROUND] = row->round,
        [SEAT] = row->seat,
        [STOOD_IN] = row->stood_in,
        [PLACE] = row->place,
        [FIGURE] = row->figure,
        [SCORE] = row->score,
        [POINTS] = row->points,
        [PAR] = row->has_fortune ? row->fortune.par : none,
        [LUCK] = row->has_fortune ? row->fortune.luck : none,
        [ENDED_AT] = row->ended_at ? row->ended_at : none,
        [PRACTICE] = row->practice,
        [MATCH] = row->match ? row->match : none,
        [CHAMPION] = row->champion == NO_SEAT ? none : row->champion,
        [ROOM_ID] = room_id,
    };
    for (int column = ROUND; column <= ROOM_ID; column++)
        bind_unless(insert, column + 1, numbers[column], none);
    bind_text(insert, NAME + 1, row->name);
    bind_text(insert, COMPUTER + 1, row->computer == NO_LEVEL ? NULL : LEVEL_NAMES[row->computer]);
    bind_text(insert, OUTCOME + 1, RESULT_NAMES[row->outcome]);
    bind_text(insert, GAME + 1, row->game);
}

void bind_book(sqlite3_stmt *save, int64_t room_id, const char *game, struct blob book)
{
    sqlite3_bind_int64(save, 1, room_id);
    bind_text(save, 2, game);
    bind_blob(save, 3, book);
}

struct blob column_blob(sqlite3_stmt *query, int column)
{
    const char *text = (const char *)sqlite3_column_text(query, column);
    return (struct blob){text ? text : "", (size_t)sqlite3_column_bytes(query, column)};
}

/* The index among `names`, or -1. */
static int column_choice(sqlite3_stmt *query, int column, const char *const names[])
{
    const char *text = column_blob(query, column).text;
    for (int i = 0; names[i]; i++)
        if (strcmp(text, names[i]) == 0)
            return i;
    return -1;
}

static bool is_set(sqlite3_stmt *query, int column)
{
    return sqlite3_column_type(query, column) != SQLITE_NULL;
}

bool column_result(sqlite3_stmt *query, const char *game, struct result_row *row)
{
    int outcome = column_choice(query, OUTCOME, RESULT_NAMES);
    *row = (struct result_row){
        .game = game,
        .round = sqlite3_column_int(query, ROUND),
        .ended_at = sqlite3_column_int64(query, ENDED_AT),
        .practice = sqlite3_column_int(query, PRACTICE),
        .match = sqlite3_column_int(query, MATCH),
        .champion = is_set(query, CHAMPION) ? sqlite3_column_int(query, CHAMPION) : NO_SEAT,
        .seat = sqlite3_column_int(query, SEAT),
        .name = column_blob(query, NAME).text,
        .computer = column_choice(query, COMPUTER, LEVEL_NAMES),
        .stood_in = sqlite3_column_int(query, STOOD_IN),
        .outcome = outcome,
        .place = sqlite3_column_int(query, PLACE),
        .figure = sqlite3_column_int(query, FIGURE),
        .score = sqlite3_column_int(query, SCORE),
        .points = sqlite3_column_int(query, POINTS),
        .has_fortune = is_set(query, PAR),
        .fortune = {sqlite3_column_int(query, PAR), sqlite3_column_int(query, LUCK)},
    };
    return outcome >= 0 && row->seat >= 0;
}
