/* The inside of a store, shared by the files that open it and use it. */
#pragma once

#include <sqlite3.h>
#include <time.h>

#include "store/batch.h"
#include "store/store.h"
#include "store/wal.h"

enum query {
    QUERY_BEGIN,
    QUERY_COMMIT,
    QUERY_ROLLBACK,
    QUERY_FIND_ROOM,
    QUERY_LOAD_ROOM,
    QUERY_COUNT_ROOMS,
    QUERY_IDLE_ROOMS,
    QUERY_LAST_POSITION,
    QUERY_READ_JOURNAL,
    QUERY_READ_ROUNDS,
    QUERY_ADD_ROOM,
    QUERY_SAVE_ROOM,
    QUERY_DELETE_ROOM,
    QUERY_DELETE_ROUNDS,
    QUERY_ADD_ROUND,
    QUERY_APPEND,
    QUERY_TRIM_JOURNAL,
    QUERY_PROBE,
    QUERY_OVERWRITE,
    QUERY_COUNT,
};

enum transaction { TRANSACTION_NONE, TRANSACTION_OPEN, TRANSACTION_FAILED };

struct store {
    int folder_claim;
    bool found_wal; /* the last server left one behind */
    sqlite3 *db;
    struct wal wal;

    sqlite3_stmt *queries[QUERY_COUNT];
    enum transaction transaction;
    struct batch batch;    /* journal entries that SQLite has not been given yet */
    int64_t last_position; /* of the newest entry */
    char *snapshot;        /* of the room that was read last */
    bool writes_failing;
    time_t read_failure_logged_at;
    struct store_stats stats;
};

bool queries_prepare(struct store *store);
void queries_release(struct store *store);
