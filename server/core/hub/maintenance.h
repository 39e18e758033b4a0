/* The store's housekeeping: snapshots, unloading, trimming the journal and deleting idle rooms.
 * It goes in small steps, each a transaction of its own, so that no move waits long behind it. */
#pragma once

#include "core/engine/tick.h"
#include "core/hub/room_cache.h"

struct maintenance {
    struct room_cache *cache;
    struct tick *tick;
    int64_t step_at;
    int64_t expire_at;
};

/* Does a step. With `probe`, it writes even if there is nothing to do. Returns whether the store
 * committed, and sets `step_at`. */
bool maintenance_step(struct maintenance *maintenance, bool probe);

/* Snapshots every room in memory and empties the journal. */
bool maintenance_save_all(struct maintenance *maintenance);
