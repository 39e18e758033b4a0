#include "store/format.h"

#include <string.h>

#include "base/memory.h"
#include "store/diagnosis.h"

/* Entry N takes a file from version N to N + 1. Append to the list; never edit an entry that has
 * been released. */
static const char *const migrations[] = {
    "CREATE TABLE rooms ("
    " id INTEGER PRIMARY KEY AUTOINCREMENT,"
    " code INTEGER NOT NULL UNIQUE,"
    " watch_code INTEGER NOT NULL UNIQUE,"
    " active_at INTEGER NOT NULL,"
    " ever_seated INTEGER NOT NULL,"
    " snapshot TEXT NOT NULL) STRICT;"
    "CREATE INDEX rooms_by_activity ON rooms (ever_seated, active_at);"
    "CREATE TABLE journal (position INTEGER PRIMARY KEY, entries TEXT NOT NULL) STRICT;"
    "CREATE TABLE rounds ("
    " room_id INTEGER NOT NULL,"
    " number INTEGER NOT NULL,"
    " round TEXT NOT NULL,"
    " PRIMARY KEY (room_id, number)) STRICT;"
    "CREATE TABLE probe (id INTEGER PRIMARY KEY, filler BLOB NOT NULL) STRICT;",
};

enum {
    APPLICATION_ID = 0x526f6c6c, /* "Roll" */
    FORMAT_VERSION = COUNT_OF(migrations),
    /* A check reads every page that it covers, so in a larger file past rounds are left out. */
    WHOLE_CHECK_BYTES = 256 << 20,
};

/* NULL on failure; otherwise the statement stands on its first row. */
static sqlite3_stmt *first_row(sqlite3 *db, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(db, sql, -1, &statement, NULL) == SQLITE_OK &&
        sqlite3_step(statement) == SQLITE_ROW)
        return statement;
    sqlite3_finalize(statement);
    return NULL;
}

bool format_identify(sqlite3 *db, const char *path, int *version, struct startup_error *problem)
{
    sqlite3_stmt *row = first_row(db, "SELECT application_id, user_version,"
                                      " (SELECT count(*) FROM sqlite_schema)"
                                      " FROM pragma_application_id, pragma_user_version");
    if (!row)
        return diagnose_sqlite(problem, path, db);
    int application = sqlite3_column_int(row, 0);
    *version = sqlite3_column_int(row, 1);
    bool empty = application == 0 && *version == 0 && sqlite3_column_int(row, 2) == 0;
    sqlite3_finalize(row);

    if (!empty && (application != APPLICATION_ID || *version < 1))
        return startup_fail(problem,
                            "%s is not a rollem database; move it away, or choose another folder "
                            "with --data",
                            path);
    if (*version > FORMAT_VERSION)
        return startup_fail(problem,
                            "%s is from a newer version of rollem (format %d; this one reads up to "
                            "%d); upgrade rollem, or restore an older backup",
                            path, *version, FORMAT_VERSION);
    return true;
}

static bool passes(sqlite3 *db, const char *check, const char *path, struct startup_error *problem)
{
    sqlite3_stmt *row = first_row(db, check);
    if (!row)
        return diagnose_sqlite(problem, path, db);
    const char *verdict = (const char *)sqlite3_column_text(row, 0);
    const char *heading_end = strchr(verdict, '\n');
    bool sound = strcmp(verdict, "ok") == 0 ||
                 diagnose_damage(problem, path, heading_end ? heading_end + 1 : verdict);
    sqlite3_finalize(row);
    return sound;
}

static bool is_sound(sqlite3 *db, const char *path, struct startup_error *problem)
{
    if (file_size(path) <= WHOLE_CHECK_BYTES)
        return passes(db, "PRAGMA quick_check(1)", path, problem);
    return passes(db, "PRAGMA quick_check(rooms)", path, problem) &&
           passes(db, "PRAGMA quick_check(journal)", path, problem);
}

/* Even a read-only connection creates a WAL where there is none, unless the file is "immutable". */
static int open_to_look(const struct folder *folder, sqlite3 **db)
{
    if (file_size(folder->wal) > 0)
        return sqlite3_open_v2(folder->database, db, SQLITE_OPEN_READONLY, NULL);

    sqlite3_str *builder = sqlite3_str_new(NULL);
    sqlite3_str_appendall(builder, "file:");
    for (const char *c = folder->database; *c; c++)
        sqlite3_str_appendf(builder, "%%%02x", (unsigned char)*c);
    sqlite3_str_appendall(builder, "?immutable=1");
    char *uri = sqlite3_str_finish(builder);
    int result = sqlite3_open_v2(uri, db, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL);
    sqlite3_free(uri);
    return result;
}

bool format_inspect(const struct folder *folder, int *version, struct startup_error *problem)
{
    const char *path = folder->database;
    sqlite3 *db = NULL;
    bool usable = open_to_look(folder, &db) == SQLITE_OK || diagnose_sqlite(problem, path, db);
    usable = usable && format_identify(db, path, version, problem) && is_sound(db, path, problem);
    sqlite3_close(db);
    return usable;
}

static bool run(sqlite3 *db, const char *sql)
{
    return sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK;
}

bool format_upgrade(sqlite3 *db, int version)
{
    if (version == FORMAT_VERSION)
        return true;
    if (!run(db, "BEGIN IMMEDIATE"))
        return false;
    for (; version < FORMAT_VERSION; version++)
        if (!run(db, migrations[version]))
            return false;

    char stamp[80];
    sqlite3_snprintf(sizeof stamp, stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                     APPLICATION_ID, FORMAT_VERSION);
    /* The checkpoint lets the main file say what it is, even if it is parted from its WAL. */
    return run(db, stamp) && run(db, "COMMIT") && run(db, "PRAGMA wal_checkpoint(TRUNCATE)");
}
