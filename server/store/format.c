#include "store/format.h"

#include "base/memory.h"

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

enum { FORMAT_VERSION = COUNT_OF(migrations) };

int format_version(void)
{
    return FORMAT_VERSION;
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
