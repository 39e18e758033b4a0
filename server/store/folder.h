/* The data folder, as the file system sees it. */
#pragma once

#include <limits.h>

#include "store/store.h"

struct folder {
    char path[PATH_MAX];
    char database[PATH_MAX];
    char wal[PATH_MAX];
};

/* Only works out the names. */
bool folder_locate(struct folder *folder, const char *path, struct startup_error *problem);

/* Creates the folder if need be and claims it for this server, for as long as the descriptor that
 * is returned stays open. Negative on failure. */
int folder_claim(const struct folder *folder, struct startup_error *problem);

/* Makes sure of a database file, perhaps empty, that is writable and matches the WAL beside it.
 * Call before SQLite opens it: closing any descriptor of a file drops the process's locks on it. */
bool folder_prepare(const struct folder *folder, struct startup_error *problem);

/* Negative if there is no such file. */
int64_t file_size(const char *path);
