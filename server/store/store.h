/* Rooms in one SQLite file, `rollem.db` in the data folder. docs/storage.md describes it. */
#pragma once

#include "base/startup_error.h"
#include "core/ports.h"

struct store;

enum store_sync { STORE_SYNC_FULL, STORE_SYNC_NORMAL };

struct store_stats {
    uint64_t commits;
    double commit_seconds; /* all of them together */
    double slowest_commit_seconds;
};

/* Creates the folder and the file if need be. A file that is damaged, from a newer version or held
 * by another server is refused and left untouched. */
struct store *store_open(const char *folder, enum store_sync sync, struct startup_error *problem);

/* Leaves the files as they are unless something was committed. */
void store_close(struct store *store);

struct store_port store_port(struct store *store);
struct store_stats store_stats(const struct store *store);

/* Writes a whole, synced copy to a new file. A server may be running meanwhile. */
bool store_backup(const char *folder, const char *target, struct startup_error *problem);
