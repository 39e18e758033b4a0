#include "store/store.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/connection.h"
#include "store/diagnosis.h"
#include "store/folder.h"
#include "store/format.h"

/* Only a program other than the server, such as a backup, can make it wait. */
enum { START_UP_PATIENCE_MS = 2000, PLAY_PATIENCE_MS = 50 };

static const char settings[] = "PRAGMA journal_mode = WAL;"
                               "PRAGMA journal_size_limit = 8388608;"
                               "PRAGMA cache_size = -1024;" /* KiB */
                               "PRAGMA temp_store = MEMORY;"
                               "PRAGMA secure_delete = FAST;";

static bool connect_writer(struct store *store, const char *path, enum store_sync sync, int version)
{
    const char *durability =
        sync == STORE_SYNC_FULL ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL";
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    return sqlite3_open_v2(path, &store->db, flags, NULL) == SQLITE_OK &&
           sqlite3_busy_timeout(store->db, START_UP_PATIENCE_MS) == SQLITE_OK &&
           sqlite3_exec(store->db, settings, NULL, NULL, NULL) == SQLITE_OK &&
           sqlite3_exec(store->db, durability, NULL, NULL, NULL) == SQLITE_OK &&
           format_upgrade(store->db, version) && queries_prepare(store) &&
           sqlite3_busy_timeout(store->db, PLAY_PATIENCE_MS) == SQLITE_OK;
}

static bool open_database(struct store *store, const struct folder *folder, enum store_sync sync,
                          struct startup_error *problem)
{
    int version = 0;
    if (!folder_prepare(folder, problem) || !format_inspect(folder, &version, problem))
        return false;
    store->found_wal = file_size(folder->wal) > 0;
    return connect_writer(store, folder->database, sync, version) ||
           diagnose_sqlite(problem, folder->database, store->db);
}

struct store *store_open(const char *folder, enum store_sync sync, struct startup_error *problem)
{
    struct folder located;
    if (!folder_locate(&located, folder, problem))
        return NULL;
    int claim = folder_claim(&located, problem);
    if (claim < 0)
        return NULL;

    /* Counting memory takes a lock for every allocation. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    struct store *store = memory_new(sizeof *store);
    store->folder_claim = claim;
    if (!open_database(store, &located, sync, problem)) {
        store_close(store);
        return NULL;
    }
    wal_manage(&store->wal, store->db, claim);
    return store;
}

void store_close(struct store *store)
{
    queries_release(store);
    /* Closing folds the WAL into the main file, which a refused start-up must not do. */
    if (store->db && store->found_wal && store->stats.commits == 0)
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_close(store->db);
    close(store->folder_claim);
    free(store);
}

struct store_stats store_stats(const struct store *store)
{
    return store->stats;
}
