#include "core/hub/replay.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/log.h"
#include "base/memory.h"
#include "core/persistence/snapshot.h"

struct stray {
    int64_t room_id;
    struct message *entry;
};

struct replay {
    struct room_cache *cache;
    struct clock clock;
    struct map spoilt; /* the ids of the rooms to set aside, and 0 for entries that name none */
    struct stray *strays;
    size_t stray_count, stray_capacity;
};

static bool replay_entry(void *context, int64_t room_id, struct blob entry)
{
    struct replay *replay = context;
    struct room *room = NULL;
    if (map_get(&replay->spoilt, (uint64_t)room_id))
        return true;
    enum room_lookup lookup =
        room_id ? room_cache_load(replay->cache, room_id, replay->clock, &room) : ROOM_DAMAGED;
    if (lookup == ROOM_UNREADABLE)
        return false;
    if (lookup == ROOM_MISSING)
        return true; /* the room was deleted before its entries were trimmed */

    if (room && journal_replay(&room->model, replay->clock, entry)) {
        /* The entry's position is unknown, so nothing is trimmed until this room has a snapshot. */
        room_cache_fall_behind(replay->cache, room, 0, 0);
        return true;
    }
    map_put(&replay->spoilt, (uint64_t)room_id, replay);
    if (room) {
        room_cache_unload(replay->cache, room);
        room_cache_note_damage(replay->cache, room_id, "a journal entry");
    } else if (!room_id) {
        log_error("set aside a line of the journal that names no room");
    }
    return true;
}

static bool collect_stray(void *context, int64_t room_id, struct blob entry)
{
    struct replay *replay = context;
    if (!map_get(&replay->spoilt, (uint64_t)room_id))
        return true;
    replay->strays = memory_grow(replay->strays, replay->stray_count, &replay->stray_capacity,
                                 sizeof *replay->strays);
    replay->strays[replay->stray_count++] =
        (struct stray){room_id, message_create(entry.text, entry.length)};
    return true;
}

static bool set_strays_aside(struct replay *replay)
{
    const struct store_port *store = replay->cache->store;
    bool read = store->read_journal(store->self, collect_stray, replay);
    for (size_t i = 0; i < replay->stray_count; i++) {
        const struct stray *stray = &replay->strays[i];
        if (read)
            store->set_aside(store->self, stray->room_id,
                             (struct blob){stray->entry->text, stray->entry->length});
        message_release(stray->entry);
    }
    free(replay->strays);
    return read && store->commit(store->self);
}

bool replay_journal(struct room_cache *cache, struct clock clock)
{
    struct replay replay = {.cache = cache, .clock = clock};
    bool read = cache->store->read_journal(cache->store->self, replay_entry, &replay);
    if (read && replay.spoilt.count)
        cache->keeps_journal = !set_strays_aside(&replay);
    map_clear(&replay.spoilt);
    return read;
}
