/* The rooms that are in memory. The others are loaded when someone asks for them.
 *
 * A room leaves memory only once its snapshot is up to date, so loading never needs the journal. */
#pragma once

#include "base/map.h"
#include "core/engine/room.h"
#include "core/model/clock.h"

enum room_lookup { ROOM_FOUND, ROOM_MISSING, ROOM_UNREADABLE, ROOM_DAMAGED };

struct room_cache {
    const struct store_port *store;
    struct map by_id;
    struct map by_code; /* both present codes of each room */
    struct map damaged; /* the ids of the rooms that make no sense */
    struct timers timers;
    struct link vacant; /* oldest first */
    struct link behind; /* oldest first */
    int64_t last_entry; /* the newest position in the journal, or 0 if unknown */
    int64_t trimmed_to;
    bool keeps_journal; /* it has entries that could not be set aside */
};

void room_cache_init(struct room_cache *cache, const struct store_port *store);

/* With its rooms, whose clients must be gone. */
void room_cache_free(struct room_cache *cache);

/* By any of its codes, or by its id. */
enum room_lookup room_cache_find(struct room_cache *cache, uint64_t code, struct clock clock,
                                 struct room **room);
enum room_lookup room_cache_load(struct room_cache *cache, int64_t id, struct clock clock,
                                 struct room **room);

/* Says so, the first time. `what` makes no sense. */
void room_cache_note_damage(struct room_cache *cache, int64_t id, const char *what);

/* A room stays in memory while it is held. */
void room_cache_hold(struct room *room);
void room_cache_release(struct room_cache *cache, struct room *room, int64_t now);

/* The room has been given new codes. */
void room_cache_recode(struct room_cache *cache, struct room *room, struct codes before);

/* The entries from `first` to `last` are committed, and include some of this room's. From call to
 * call `first` must not fall, since the journal is trimmed up to that of the oldest room. */
void room_cache_note_entries(struct room_cache *cache, struct room *room, int64_t first,
                             int64_t last, int64_t now);
void room_cache_fall_behind(struct room_cache *cache, struct room *room, int64_t first_entry,
                            int64_t since);

/* The room has been deleted. It can be found no more, and is unloaded like any other. */
void room_cache_forget(struct room_cache *cache, struct room *room);
void room_cache_unload(struct room_cache *cache, struct room *room);
