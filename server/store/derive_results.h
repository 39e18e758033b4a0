#pragma once

#include <sqlite3.h>
#include <stdbool.h>

/* The step from format 1: fills `results` and `record_books` from the stored rounds, inside the
 * upgrade's transaction. A round that makes no sense stays as it is, and gets no results. */
bool derive_results(sqlite3 *db);
