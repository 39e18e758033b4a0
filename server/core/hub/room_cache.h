/* The rooms that are in memory. The others are loaded when someone asks for them.
 *
 * A room leaves memory only once its snapshot is up to date, so loading never needs the journal. */
#pragma once

#include "base/map.h"
#include "core/engine/room.h"
#include "core/ports.h"

struct room_cache {
    const struct store_port *store;
    struct map by_id;
    struct map by_code; /* both codes of each room */
    struct timers timers;
    struct link vacant; /* oldest first */
    struct link behind; /* oldest first */
    int64_t last_entry; /* the newest position in the journal, or 0 if unknown */
    int64_t trimmed_to;
};

void room_cache_init(struct room_cache *cache, const struct store_port *store);

/* With its rooms, whose clients must be gone. */
void room_cache_free(struct room_cache *cache);

/* Brings the rooms that the journal mentions up to date. */
bool room_cache_replay_journal(struct room_cache *cache, int64_t now);

/* By either code. */
enum lookup room_cache_find(struct room_cache *cache, uint64_t code, int64_t now,
                            struct room **room);

/* A room stays in memory while it is held. */
void room_cache_hold(struct room *room);
void room_cache_release(struct room_cache *cache, struct room *room, int64_t now);

/* The entries from `first` to `last` are committed, and include some of this room's. From call to
 * call `first` must not fall, since the journal is trimmed up to that of the oldest room. */
void room_cache_note_entries(struct room_cache *cache, struct room *room, int64_t first,
                             int64_t last, int64_t now);

void room_cache_unload(struct room_cache *cache, struct room *room);
