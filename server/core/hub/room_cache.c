#include "core/hub/room_cache.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/log.h"
#include "core/persistence/snapshot.h"

void room_cache_init(struct room_cache *cache, const struct store_port *store)
{
    *cache = (struct room_cache){.store = store};
    list_init(&cache->vacant);
    list_init(&cache->behind);
}

static void free_room(struct room *room)
{
    model_free(&room->model);
    free(room);
}

void room_cache_free(struct room_cache *cache)
{
    size_t cursor = 0;
    for (struct room *room; (room = map_next(&cache->by_id, &cursor));)
        free_room(room);
    map_clear(&cache->by_id);
    map_clear(&cache->by_code);
    timers_free(&cache->timers);
}

static void vacate(struct room_cache *cache, struct room *room, int64_t now)
{
    room->vacant_since = now;
    list_append(&cache->vacant, &room->vacant);
}

static enum lookup load(struct room_cache *cache, const struct stored_room *stored, int64_t now,
                        struct room **loaded)
{
    struct model model;
    if (!snapshot_read(stored->snapshot, &model)) {
        log_error("the snapshot of room %" PRId64 " makes no sense", stored->id);
        return LOOKUP_FAILED;
    }
    struct room *room = *loaded = memory_new(sizeof *room);
    room->id = stored->id;
    room->code = stored->code;
    room->watch_code = stored->watch_code;
    room->model = model;
    list_init(&room->clients);
    list_init(&room->behind);
    vacate(cache, room, now);
    map_put(&cache->by_id, (uint64_t)room->id, room);
    map_put(&cache->by_code, room->code, room);
    map_put(&cache->by_code, room->watch_code, room);
    return LOOKUP_FOUND;
}

enum lookup room_cache_find(struct room_cache *cache, uint64_t code, int64_t now,
                            struct room **room)
{
    *room = map_get(&cache->by_code, code);
    if (*room)
        return LOOKUP_FOUND;
    struct stored_room stored;
    enum lookup lookup = cache->store->find_room(cache->store->self, code, &stored);
    return lookup == LOOKUP_FOUND ? load(cache, &stored, now, room) : lookup;
}

static void fall_behind(struct room_cache *cache, struct room *room, int64_t first_entry,
                        int64_t since)
{
    if (list_linked(&room->behind))
        return;
    room->first_entry = first_entry;
    room->behind_since = since;
    list_append(&cache->behind, &room->behind);
}

struct replay {
    struct room_cache *cache;
    int64_t now;
};

static bool replay_entry(void *context, int64_t room_id, struct blob entry)
{
    const struct replay *replay = context;
    struct room_cache *cache = replay->cache;
    struct room *room = map_get(&cache->by_id, (uint64_t)room_id);
    if (!room) {
        struct stored_room stored;
        enum lookup lookup = cache->store->load_room(cache->store->self, room_id, &stored);
        if (lookup == LOOKUP_MISSING)
            return true; /* the room was deleted before its entries were trimmed */
        if (lookup == LOOKUP_FAILED || load(cache, &stored, replay->now, &room) != LOOKUP_FOUND)
            return false;
    }

    if (!journal_replay(&room->model, entry)) {
        log_error("a journal entry of room %" PRId64 " makes no sense", room_id);
        return false;
    }
    /* The entry's position is unknown, so nothing is trimmed until this room has a snapshot. */
    fall_behind(cache, room, 0, 0);
    return true;
}

bool room_cache_replay_journal(struct room_cache *cache, int64_t now)
{
    struct replay replay = {cache, now};
    return cache->store->read_journal(cache->store->self, replay_entry, &replay);
}

void room_cache_hold(struct room *room)
{
    room->references++;
    list_remove(&room->vacant);
}

void room_cache_release(struct room_cache *cache, struct room *room, int64_t now)
{
    if (--room->references == 0)
        vacate(cache, room, now);
}

void room_cache_note_entries(struct room_cache *cache, struct room *room, int64_t first,
                             int64_t last, int64_t now)
{
    fall_behind(cache, room, first, now);
    if (!cache->last_entry)
        cache->trimmed_to = first - 1;
    cache->last_entry = last;
}

void room_cache_unload(struct room_cache *cache, struct room *room)
{
    map_remove(&cache->by_id, (uint64_t)room->id);
    map_remove(&cache->by_code, room->code);
    map_remove(&cache->by_code, room->watch_code);
    timers_cancel(&cache->timers, &room->timer);
    list_remove(&room->vacant);
    list_remove(&room->behind);
    free_room(room);
}
