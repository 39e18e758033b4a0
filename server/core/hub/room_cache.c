#include "core/hub/room_cache.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/log.h"
#include "core/persistence/snapshot.h"

void shelf_init(struct shelf *shelf, const struct store_port *store)
{
    *shelf = (struct shelf){.store = store};
    list_init(&shelf->vacant);
    list_init(&shelf->behind);
}

static void free_room(struct room *room)
{
    table_free(&room->table);
    free(room);
}

void shelf_free(struct shelf *shelf)
{
    size_t cursor = 0;
    for (struct room *room; (room = map_next(&shelf->by_id, &cursor));)
        free_room(room);
    map_clear(&shelf->by_id);
    map_clear(&shelf->by_code);
    timers_free(&shelf->timers);
}

static void vacate(struct shelf *shelf, struct room *room, int64_t now)
{
    room->vacant_since = now;
    list_append(&shelf->vacant, &room->vacant);
}

static enum lookup load(struct shelf *shelf, const struct stored_room *stored, int64_t now,
                        struct room **loaded)
{
    struct table table;
    if (!record_read_table(stored->snapshot, &table)) {
        log_error("the snapshot of room %" PRId64 " makes no sense", stored->id);
        return LOOKUP_FAILED;
    }
    struct room *room = *loaded = memory_new(sizeof *room);
    room->id = stored->id;
    room->code = stored->code;
    room->watch_code = stored->watch_code;
    room->table = table;
    list_init(&room->clients);
    list_init(&room->behind);
    vacate(shelf, room, now);
    map_put(&shelf->by_id, (uint64_t)room->id, room);
    map_put(&shelf->by_code, room->code, room);
    map_put(&shelf->by_code, room->watch_code, room);
    return LOOKUP_FOUND;
}

enum lookup shelf_find(struct shelf *shelf, uint64_t code, int64_t now, struct room **room)
{
    *room = map_get(&shelf->by_code, code);
    if (*room)
        return LOOKUP_FOUND;
    struct stored_room stored;
    enum lookup lookup = shelf->store->find_room(shelf->store->self, code, &stored);
    return lookup == LOOKUP_FOUND ? load(shelf, &stored, now, room) : lookup;
}

static void fall_behind(struct shelf *shelf, struct room *room, int64_t first_entry, int64_t since)
{
    if (list_linked(&room->behind))
        return;
    room->first_entry = first_entry;
    room->behind_since = since;
    list_append(&shelf->behind, &room->behind);
}

struct replay {
    struct shelf *shelf;
    int64_t now;
};

static bool replay_entry(void *context, int64_t room_id, struct blob entry)
{
    const struct replay *replay = context;
    struct shelf *shelf = replay->shelf;
    struct room *room = map_get(&shelf->by_id, (uint64_t)room_id);
    if (!room) {
        struct stored_room stored;
        enum lookup lookup = shelf->store->load_room(shelf->store->self, room_id, &stored);
        if (lookup == LOOKUP_MISSING)
            return true; /* the room was deleted before its entries were trimmed */
        if (lookup == LOOKUP_FAILED || load(shelf, &stored, replay->now, &room) != LOOKUP_FOUND)
            return false;
    }

    if (!record_replay(&room->table, entry)) {
        log_error("a journal entry of room %" PRId64 " makes no sense", room_id);
        return false;
    }
    /* The entry's position is unknown, so nothing is trimmed until this room has a snapshot. */
    fall_behind(shelf, room, 0, 0);
    return true;
}

bool shelf_replay_journal(struct shelf *shelf, int64_t now)
{
    struct replay replay = {shelf, now};
    return shelf->store->read_journal(shelf->store->self, replay_entry, &replay);
}

void shelf_hold(struct room *room)
{
    room->references++;
    list_remove(&room->vacant);
}

void shelf_release(struct shelf *shelf, struct room *room, int64_t now)
{
    if (--room->references == 0)
        vacate(shelf, room, now);
}

void shelf_note_entries(struct shelf *shelf, struct room *room, int64_t first, int64_t last,
                        int64_t now)
{
    fall_behind(shelf, room, first, now);
    if (!shelf->last_entry)
        shelf->trimmed_to = first - 1;
    shelf->last_entry = last;
}

void shelf_unload(struct shelf *shelf, struct room *room)
{
    map_remove(&shelf->by_id, (uint64_t)room->id);
    map_remove(&shelf->by_code, room->code);
    map_remove(&shelf->by_code, room->watch_code);
    timers_cancel(&shelf->timers, &room->timer);
    list_remove(&room->vacant);
    list_remove(&room->behind);
    free_room(room);
}
