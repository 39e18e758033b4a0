#include "store/store.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/log.h"
#include "base/memory.h"
#include "store/archive.h"
#include "store/connection.h"
#include "store/diagnosis.h"
#include "store/draft.h"
#include "store/format.h"
#include "store/inspect.h"
#include "store/reader.h"

/* Only a program other than the server, such as a backup, can make it wait. */
enum { START_UP_PATIENCE_MS = 2000, PLAY_PATIENCE_MS = 50 };

static const char settings[] = "PRAGMA journal_mode = WAL;"
                               "PRAGMA journal_size_limit = 8388608;"
                               "PRAGMA cache_size = -768;" /* KiB */
                               "PRAGMA temp_store = MEMORY;"
                               "PRAGMA secure_delete = FAST;";

static bool connect_writer(struct store *store, const char *path, enum store_sync sync)
{
    const char *durability =
        sync == STORE_SYNC_FULL ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL";
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    return sqlite3_open_v2(path, &store->db, flags, NULL) == SQLITE_OK &&
           sqlite3_busy_timeout(store->db, START_UP_PATIENCE_MS) == SQLITE_OK &&
           sqlite3_exec(store->db, settings, NULL, NULL, NULL) == SQLITE_OK &&
           sqlite3_exec(store->db, durability, NULL, NULL, NULL) == SQLITE_OK;
}

static bool back_up_before_upgrade(const struct archive *archive, const struct folder *folder,
                                   struct startup_error *problem)
{
    log_info("backing up into %s, before upgrading the database", archive->path);
    struct backup_meter meter = {0};
    const struct backup_options options = {.go_on = backup_log_progress, .context = &meter};
    struct startup_error cause;
    return archive_add(archive, folder->path, ARCHIVE_BEFORE_UPGRADE, &options, &cause) ||
           startup_fail(problem,
                        "the database needs a backup before its upgrade, but %s, or go without one "
                        "by --backup-dir off",
                        cause.text);
}

static bool open_database(struct store *store, const struct folder *folder, enum store_sync sync,
                          const struct archive *archive, struct startup_error *problem)
{
    int version = 0;
    draft_sweep(folder->path);
    if (!folder_prepare(folder, problem) || !inspect_folder(folder, &version, problem))
        return false;
    store->found_wal = file_size(folder->wal) > 0;
    if (!connect_writer(store, folder->database, sync))
        return diagnose_sqlite(problem, folder->database, store->db);

    if (version > 0 && version < format_version()) {
        wal_empty(store->db); /* the backup and the upgrade both need its room */
        if (archive && *archive->path && !back_up_before_upgrade(archive, folder, problem))
            return false;
    }
    return (format_upgrade(store->db, version) && queries_prepare(store) &&
            sqlite3_busy_timeout(store->db, PLAY_PATIENCE_MS) == SQLITE_OK) ||
           diagnose_sqlite(problem, folder->database, store->db);
}

struct store *store_open(const char *folder, enum store_sync sync, const struct archive *archive,
                         struct startup_error *problem)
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
    if (!open_database(store, &located, sync, archive, problem)) {
        store_close(store);
        return NULL;
    }
    wal_manage(&store->wal, store->db, claim);
    return store;
}

bool store_blame_journal(const char *folder, struct startup_error *problem)
{
    struct folder located;
    return folder_locate(&located, folder, problem) &&
           diagnose_damage(problem, located.database, "its journal cannot be read");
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

struct reader *store_freeze(struct store *store, const char *folder)
{
    struct startup_error unused;
    struct reader *reader = wal_empty(store->db) ? reader_open(folder, &unused) : NULL;
    if (reader && reader_hold(reader))
        return reader;
    reader_close(reader);
    return NULL;
}
