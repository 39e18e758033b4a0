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
    int64_t uptime_offset; /* from the port's awake time */
    int64_t saved_uptime;
    bool purging; /* deleted rooms may have left rounds behind */
};

/* False if the store cannot be read. */
bool maintenance_init(struct maintenance *maintenance, struct room_cache *cache, struct tick *tick);

/* For how long servers have been awake on this store. Rooms age by it, so neither a wrong clock nor
 * a machine that is off or asleep brings one nearer to being deleted. */
int64_t maintenance_uptime(const struct maintenance *maintenance);

/* Does a step. With `probe`, it writes even if there is nothing to do. Returns whether the store
 * committed, and sets `step_at`. */
bool maintenance_step(struct maintenance *maintenance, bool probe);

/* Snapshots every room in memory, empties the journal, and finishes what deletion has begun. */
bool maintenance_save_all(struct maintenance *maintenance);
