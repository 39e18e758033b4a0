/* The store port of core/ports.h, over statements that are prepared once. */
#include <stdlib.h>
#include <time.h>

#include "base/log.h"
#include "base/memory.h"
#include "store/connection.h"
#include "store/transaction.h"

#define SELECT_ROOM "SELECT id, code, watch_code, active_at, ever_seated, snapshot FROM rooms "

static const char *const sql[QUERY_COUNT] = {
    [QUERY_BEGIN] = "BEGIN IMMEDIATE",
    [QUERY_COMMIT] = "COMMIT",
    [QUERY_ROLLBACK] = "ROLLBACK",
    [QUERY_FIND_ROOM] =
        (SELECT_ROOM "WHERE code = ?1 UNION ALL " SELECT_ROOM "WHERE watch_code = ?1"),
    [QUERY_LOAD_ROOM] = (SELECT_ROOM "WHERE id = ?1"),
    [QUERY_COUNT_ROOMS] = "SELECT count(*) FROM rooms",
    [QUERY_IDLE_ROOMS] = ("SELECT id FROM rooms WHERE ever_seated = 1 AND active_at < ?1 UNION ALL "
                          "SELECT id FROM rooms WHERE ever_seated = 0 AND active_at < ?2"),
    [QUERY_LAST_POSITION] = "SELECT max(position) FROM journal",
    [QUERY_READ_JOURNAL] = "SELECT position, entries FROM journal ORDER BY position",
    [QUERY_READ_ROUNDS] = ("SELECT number, round FROM rounds WHERE room_id = ?1 AND number < ?2 "
                           "ORDER BY number DESC LIMIT ?3"),
    [QUERY_ADD_ROOM] = ("INSERT INTO rooms (active_at, ever_seated, snapshot, code, watch_code) "
                        "VALUES (?1, ?2, ?3, ?4, ?5)"),
    [QUERY_SAVE_ROOM] =
        "UPDATE rooms SET active_at = ?1, ever_seated = ?2, snapshot = ?3 WHERE id = ?4",
    [QUERY_DELETE_ROOM] = "DELETE FROM rooms WHERE id = ?1",
    [QUERY_DELETE_ROUNDS] = "DELETE FROM rounds WHERE room_id = ?1",
    [QUERY_ADD_ROUND] = "INSERT INTO rounds (room_id, number, round) VALUES (?1, ?2, ?3)",
    [QUERY_APPEND] = "INSERT INTO journal (position, entries) VALUES (?1, ?2)",
    [QUERY_TRIM_JOURNAL] = "DELETE FROM journal WHERE position < ?1",
    /* Larger than a turn's usual commit, so that a last free block does not pass for a cure. */
    [QUERY_PROBE] = "REPLACE INTO probe VALUES (1, randomblob(65536))",
    [QUERY_OVERWRITE] = "REPLACE INTO probe VALUES (2, randomblob(16))",
};

/* Reading */

/* Ends a query whose last step gave `result`, since one left open would hold up checkpoints. */
static bool finish_read(struct store *store, sqlite3_stmt *query, int result)
{
    enum { SECONDS_BETWEEN_LOGS = 600 };
    sqlite3_reset(query);
    if (result == SQLITE_ROW || result == SQLITE_DONE)
        return true;

    /* Not once until a read succeeds: beside a bad page, most do. */
    time_t now = time(NULL);
    if (now - store->read_failure_logged_at >= SECONDS_BETWEEN_LOGS) {
        store->read_failure_logged_at = now;
        log_error("cannot read the database: %s", sqlite3_errstr(result));
    }
    /* After some errors SQLite rolls back unasked. */
    if (store->transaction == TRANSACTION_OPEN && sqlite3_get_autocommit(store->db))
        store->transaction = TRANSACTION_FAILED;
    return false;
}

static struct blob column_blob(sqlite3_stmt *query, int column)
{
    const char *text = (const char *)sqlite3_column_text(query, column);
    return (struct blob){text ? text : "", (size_t)sqlite3_column_bytes(query, column)};
}

static enum lookup read_room(struct store *store, enum query which, int64_t key,
                             struct stored_room *room)
{
    sqlite3_stmt *query = store->queries[which];
    sqlite3_bind_int64(query, 1, key);
    int result = sqlite3_step(query);
    if (result == SQLITE_ROW) {
        struct blob snapshot = column_blob(query, 5);
        free(store->snapshot);
        store->snapshot = memory_copy(snapshot.text, snapshot.length + 1);
        *room = (struct stored_room){
            .id = sqlite3_column_int64(query, 0),
            .code = (uint64_t)sqlite3_column_int64(query, 1),
            .watch_code = (uint64_t)sqlite3_column_int64(query, 2),
            .active_at = sqlite3_column_int64(query, 3),
            .ever_seated = sqlite3_column_int(query, 4),
            .snapshot = {store->snapshot, snapshot.length},
        };
    }
    if (!finish_read(store, query, result))
        return LOOKUP_FAILED;
    return result == SQLITE_ROW ? LOOKUP_FOUND : LOOKUP_MISSING;
}

static enum lookup find_room(void *self, uint64_t code, struct stored_room *room)
{
    return read_room(self, QUERY_FIND_ROOM, (int64_t)code, room);
}

static enum lookup load_room(void *self, int64_t id, struct stored_room *room)
{
    return read_room(self, QUERY_LOAD_ROOM, id, room);
}

/* Negative on failure. */
static int64_t read_number(struct store *store, enum query which)
{
    sqlite3_stmt *query = store->queries[which];
    int result = sqlite3_step(query);
    int64_t number = sqlite3_column_int64(query, 0);
    return finish_read(store, query, result) ? number : -1;
}

static int64_t count_rooms(void *self)
{
    return read_number(self, QUERY_COUNT_ROOMS);
}

static int idle_rooms(void *self, int64_t seated_before, int64_t unused_before, int64_t *ids,
                      int most)
{
    struct store *store = self;
    sqlite3_stmt *query = store->queries[QUERY_IDLE_ROOMS];
    sqlite3_bind_int64(query, 1, seated_before);
    sqlite3_bind_int64(query, 2, unused_before);
    int count = 0;
    int result = sqlite3_step(query);
    for (; result == SQLITE_ROW && count < most; result = sqlite3_step(query))
        ids[count++] = sqlite3_column_int64(query, 0);
    return finish_read(store, query, result) ? count : -1;
}

static bool walk(struct store *store, sqlite3_stmt *query, blob_visitor *visit, void *context)
{
    int result = sqlite3_step(query);
    while (result == SQLITE_ROW &&
           visit(context, sqlite3_column_int64(query, 0), column_blob(query, 1)))
        result = sqlite3_step(query);
    return finish_read(store, query, result) && result == SQLITE_DONE;
}

struct reader {
    blob_visitor *visit;
    void *context;
};

static bool read_batch(void *context, int64_t position, struct blob entries)
{
    (void)position;
    const struct reader *reader = context;
    return batch_walk(entries, reader->visit, reader->context);
}

static bool read_journal(void *self, blob_visitor *visit, void *context)
{
    struct store *store = self;
    struct reader reader = {visit, context};
    return walk(store, store->queries[QUERY_READ_JOURNAL], read_batch, &reader);
}

static bool read_rounds(void *self, int64_t room_id, int before, int most, blob_visitor *visit,
                        void *context)
{
    struct store *store = self;
    sqlite3_stmt *query = store->queries[QUERY_READ_ROUNDS];
    sqlite3_bind_int64(query, 1, room_id);
    sqlite3_bind_int(query, 2, before);
    sqlite3_bind_int(query, 3, most);
    return walk(store, query, visit, context);
}

/* Writing */

static void change_by_key(struct store *store, enum query which, int64_t key)
{
    sqlite3_bind_int64(store->queries[which], 1, key);
    transaction_write(store, store->queries[which]);
}

static void bind_blob(sqlite3_stmt *query, int index, struct blob blob)
{
    sqlite3_bind_text(query, index, blob.length ? blob.text : "", (int)blob.length, SQLITE_STATIC);
}

static void bind_contents(sqlite3_stmt *query, const struct stored_room *room)
{
    sqlite3_bind_int64(query, 1, room->active_at);
    sqlite3_bind_int(query, 2, room->ever_seated);
    bind_blob(query, 3, room->snapshot);
}

static void add_room(void *self, const struct stored_room *room)
{
    struct store *store = self;
    sqlite3_stmt *query = store->queries[QUERY_ADD_ROOM];
    bind_contents(query, room);
    sqlite3_bind_int64(query, 4, (int64_t)room->code);
    sqlite3_bind_int64(query, 5, (int64_t)room->watch_code);
    transaction_write(store, query);
}

static void save_room(void *self, const struct stored_room *room)
{
    struct store *store = self;
    sqlite3_stmt *query = store->queries[QUERY_SAVE_ROOM];
    bind_contents(query, room);
    sqlite3_bind_int64(query, 4, room->id);
    transaction_write(store, query);
}

static void delete_room(void *self, int64_t id)
{
    change_by_key(self, QUERY_DELETE_ROUNDS, id);
    change_by_key(self, QUERY_DELETE_ROOM, id);
}

static void add_round(void *self, int64_t room_id, int number, struct blob round)
{
    struct store *store = self;
    sqlite3_stmt *query = store->queries[QUERY_ADD_ROUND];
    sqlite3_bind_int64(query, 1, room_id);
    sqlite3_bind_int(query, 2, number);
    bind_blob(query, 3, round);
    transaction_write(store, query);
}

static int64_t append(void *self, int64_t room_id, struct blob entry)
{
    return transaction_append(self, room_id, entry);
}

static void trim_journal(void *self, int64_t position)
{
    change_by_key(self, QUERY_TRIM_JOURNAL, position);
}

static void probe(void *self)
{
    struct store *store = self;
    transaction_write(store, store->queries[QUERY_PROBE]);
}

static bool commit(void *self)
{
    return transaction_commit(self);
}

bool queries_prepare(struct store *store)
{
    for (int i = 0; i < QUERY_COUNT; i++)
        if (sqlite3_prepare_v3(store->db, sql[i], -1, SQLITE_PREPARE_PERSISTENT, &store->queries[i],
                               NULL) != SQLITE_OK)
            return false;
    store->last_position = read_number(store, QUERY_LAST_POSITION);
    return store->last_position >= 0;
}

void queries_release(struct store *store)
{
    for (int i = 0; i < QUERY_COUNT; i++)
        sqlite3_finalize(store->queries[i]);
    free(store->batch.text);
    free(store->snapshot);
}

struct store_port store_port(struct store *store)
{
    return (struct store_port){
        .self = store,
        .find_room = find_room,
        .load_room = load_room,
        .count_rooms = count_rooms,
        .idle_rooms = idle_rooms,
        .read_journal = read_journal,
        .read_rounds = read_rounds,
        .add_room = add_room,
        .save_room = save_room,
        .delete_room = delete_room,
        .add_round = add_round,
        .append = append,
        .trim_journal = trim_journal,
        .probe = probe,
        .commit = commit,
    };
}
