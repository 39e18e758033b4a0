/* Words for what stopped a start-up or a backup. Each function returns false, to be passed on. */
#pragma once

#include <sqlite3.h>

#include "store/store.h"

__attribute__((format(printf, 2, 3))) bool problem_say(struct store_problem *problem,
                                                       const char *format, ...);

/* `doing` completes "cannot ...", and `error` is an errno. */
bool problem_from_system(struct store_problem *problem, const char *doing, const char *path,
                         int error);

/* The last error of a connection to the file at `path`. */
bool problem_from_sqlite(struct store_problem *problem, const char *path, sqlite3 *db);

bool problem_damaged(struct store_problem *problem, const char *path, const char *symptom);
