/* The tables, their version, and whether a file is one that we may write to. */
#pragma once

#include <sqlite3.h>

#include "store/folder.h"

/* Refuses a foreign or newer file. An empty one is version 0. */
bool format_identify(sqlite3 *db, const char *path, int *version, struct startup_error *problem);

/* Identifies the folder's database and looks for damage, without changing it or its WAL. */
bool format_inspect(const struct folder *folder, int *version, struct startup_error *problem);

/* From `version` to the present one, in one transaction, which a failure leaves open. */
bool format_upgrade(sqlite3 *db, int version);
