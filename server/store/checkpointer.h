/* Moves the WAL into the main file on a thread of its own, so that no move waits for megabytes to
 * be synced. */
#pragma once

#include <sqlite3.h>

struct checkpointer;

/* Takes over the checkpoints of `writer`. NULL, and SQLite keeps them, if it cannot start. */
struct checkpointer *checkpointer_start(sqlite3 *writer);

/* Takes NULL too. */
void checkpointer_stop(struct checkpointer *checkpointer);
