/* A backup is written under another name and then renamed, so one that exists is whole. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/diagnosis.h"
#include "store/folder.h"
#include "store/format.h"

enum { PATIENCE_MS = 5000 };

static bool refuse_to_overwrite(struct startup_error *problem, const char *target)
{
    return startup_fail(problem, "%s already exists; name a new file", target);
}

/* One read transaction: it sees a single moment, and the server writes on meanwhile. */
static int vacuum_into(sqlite3 *db, const char *draft)
{
    char *sql = sqlite3_mprintf("VACUUM INTO %Q", draft);
    int result = sqlite3_exec(db, sql, NULL, NULL, NULL);
    sqlite3_free(sql);
    return result;
}

static bool copy_from(sqlite3 *db, const char *source, const char *draft,
                      struct startup_error *problem)
{
    int version = 0;
    sqlite3_busy_timeout(db, PATIENCE_MS);
    if (!format_identify(db, source, &version, problem))
        return false;
    int result = vacuum_into(db, draft);
    if (result == SQLITE_FULL || result == SQLITE_IOERR)
        return startup_fail(problem,
                            "cannot write the backup (%s); check that its disk works and has space",
                            sqlite3_errmsg(db));
    return result == SQLITE_OK || diagnose_sqlite(problem, source, db);
}

static bool copy(const char *source, const char *draft, struct startup_error *problem)
{
    sqlite3 *db = NULL;
    bool copied = sqlite3_open_v2(source, &db, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK
                      ? copy_from(db, source, draft, problem)
                      : diagnose_sqlite(problem, source, db);
    sqlite3_close(db);
    return copied;
}

/* Some file systems lack the first way, and others the second. */
static bool rename_without_replacing(const char *from, const char *to)
{
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0 ||
           (errno != EEXIST && link(from, to) == 0);
}

static bool sync_folder_of(const char *path)
{
    char scratch[PATH_MAX];
    snprintf(scratch, sizeof scratch, "%s", path);
    int folder = open(dirname(scratch), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return false;
    bool synced = fsync(folder) == 0 || errno == EINVAL;
    close(folder);
    return synced;
}

static bool publish(int descriptor, const char *draft, const char *target,
                    struct startup_error *problem)
{
    if (fsync(descriptor) == 0 && rename_without_replacing(draft, target) && sync_folder_of(target))
        return true;
    return errno == EEXIST ? refuse_to_overwrite(problem, target)
                           : diagnose_system(problem, "write", target, errno);
}

bool store_backup(const char *folder, const char *target, struct startup_error *problem)
{
    struct folder located;
    if (!folder_locate(&located, folder, problem))
        return false;
    if (access(located.database, R_OK) != 0)
        return errno == ENOENT
                   ? startup_fail(problem, "there is no %s; name the server's folder with --data",
                                  located.database)
                   : startup_fail(problem, "cannot read %s; run the backup as the server's user",
                                  located.database);
    if (file_size(target) >= 0)
        return refuse_to_overwrite(problem, target);

    /* The "./" keeps SQLite from reading the name as a URI. */
    char draft[PATH_MAX];
    if (snprintf(draft, sizeof draft, "%s%s.partial-XXXXXX", *target == '/' ? "" : "./", target) >=
        PATH_MAX)
        return diagnose_system(problem, "create", "the backup", ENAMETOOLONG);
    int descriptor = mkostemp(draft, O_CLOEXEC);
    if (descriptor < 0)
        return diagnose_system(problem, "create", target, errno);

    bool done =
        copy(located.database, draft, problem) && publish(descriptor, draft, target, problem);
    close(descriptor);
    unlink(draft);
    return done;
}
