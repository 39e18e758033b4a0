#include "core/hub/maintenance.h"

#include "base/log.h"
#include "core/limits.h"
#include "core/persistence/snapshot.h"

enum {
    ROOMS_A_STEP = 16,
    ENTRIES_A_STEP = 2048,
    JOURNAL_ENTRIES = 50000, /* bounds the replay after a crash, however busy the server was */
};

#define SNAPSHOT_AFTER (60 * SECOND)
#define EXPIRY_INTERVAL (10 * MINUTE)
#define STEP_INTERVAL SECOND
#define HURRIED_STEP_INTERVAL 10

/* What a step has written, to be made true in memory once it is committed. */
struct step {
    struct room *saved[ROOMS_A_STEP];
    int saved_count;
    struct room *leaving[ROOMS_A_STEP];
    int leaving_count;
    int64_t trimmed_to;
    int deleted;
    bool more_to_expire;
    bool more_to_trim;
};

static void snapshot(struct upkeep *upkeep, const struct room *room)
{
    struct turn *turn = upkeep->turn;
    record_write_table(&room->table, turn->clock.now, turn_writer(turn));
    struct stored_room stored = {
        .id = room->id,
        .active_at = turn->clock.now,
        .ever_seated = room->table.next_seat > 0,
        .snapshot = turn_blob(turn),
    };
    upkeep->shelf->store->save_room(upkeep->shelf->store->self, &stored);
}

/* Returns the position below which the journal is no longer needed. */
static int64_t save_rooms_behind(struct upkeep *upkeep, struct step *step)
{
    const struct shelf *shelf = upkeep->shelf;
    for (struct link *link = shelf->behind.next; link != &shelf->behind; link = link->next) {
        struct room *room = CONTAINER_OF(link, struct room, behind);
        bool due = upkeep->turn->clock.now >= room->behind_since + SNAPSHOT_AFTER ||
                   shelf->last_entry - room->first_entry > JOURNAL_ENTRIES;
        if (!due || step->saved_count == ROOMS_A_STEP)
            return room->first_entry;
        snapshot(upkeep, room);
        step->saved[step->saved_count++] = room;
    }
    /* The newest entry stays, so that positions keep rising. */
    return shelf->last_entry;
}

static void trim_journal(struct upkeep *upkeep, struct step *step, int64_t needed_from)
{
    const struct shelf *shelf = upkeep->shelf;
    step->trimmed_to = shelf->trimmed_to;
    if (needed_from <= shelf->trimmed_to)
        return;
    step->trimmed_to = earlier(needed_from, shelf->trimmed_to + ENTRIES_A_STEP);
    step->more_to_trim = step->trimmed_to < needed_from;
    shelf->store->trim_journal(shelf->store->self, step->trimmed_to);
}

/* Even an unchanged room is written, since a visit keeps it from being deleted. */
static void save_vacant_rooms(struct upkeep *upkeep, struct step *step)
{
    const struct link *vacant = &upkeep->shelf->vacant;
    for (struct link *link = vacant->next; link != vacant; link = link->next) {
        struct room *room = CONTAINER_OF(link, struct room, vacant);
        if (upkeep->turn->clock.now < room->vacant_since + UNLOAD_AFTER ||
            step->leaving_count == ROOMS_A_STEP)
            return;
        snapshot(upkeep, room);
        step->leaving[step->leaving_count++] = room;
    }
}

static void delete_idle_rooms(struct upkeep *upkeep, struct step *step)
{
    const struct store_port *store = upkeep->shelf->store;
    int64_t now = upkeep->turn->clock.now;
    int64_t keep = upkeep->turn->config.keep_rooms;
    int64_t ids[ROOMS_A_STEP];
    int count = store->idle_rooms(store->self, now - keep, now - earlier(keep, KEEP_UNUSED_ROOMS),
                                  ids, ROOMS_A_STEP);
    for (int i = 0; i < count; i++) {
        const struct room *in_use = map_get(&upkeep->shelf->by_id, (uint64_t)ids[i]);
        if (in_use) {
            snapshot(upkeep, in_use);
        } else {
            store->delete_room(store->self, ids[i]);
            step->deleted++;
        }
    }
    step->more_to_expire = count == ROOMS_A_STEP;
}

static void conclude(struct upkeep *upkeep, const struct step *step)
{
    for (int i = 0; i < step->saved_count; i++)
        list_remove(&step->saved[i]->behind);
    for (int i = 0; i < step->leaving_count; i++)
        shelf_unload(upkeep->shelf, step->leaving[i]);
    upkeep->shelf->trimmed_to = step->trimmed_to;
    upkeep->turn->stats.stored_rooms -= step->deleted;
    if (step->deleted)
        log_info("deleted %d idle rooms", step->deleted);

    int64_t now = upkeep->turn->clock.now;
    if (now >= upkeep->expire_at && !step->more_to_expire)
        upkeep->expire_at = now + EXPIRY_INTERVAL;
    bool hurried = step->saved_count == ROOMS_A_STEP || step->leaving_count == ROOMS_A_STEP ||
                   step->more_to_expire || step->more_to_trim;
    upkeep->step_at = now + (hurried ? HURRIED_STEP_INTERVAL : STEP_INTERVAL);
}

bool upkeep_step(struct upkeep *upkeep, bool probe)
{
    const struct store_port *store = upkeep->shelf->store;
    int64_t now = upkeep->turn->clock.now;
    struct step step = {0};
    trim_journal(upkeep, &step, save_rooms_behind(upkeep, &step));
    save_vacant_rooms(upkeep, &step);
    if (now >= upkeep->expire_at)
        delete_idle_rooms(upkeep, &step);
    if (probe)
        store->probe(store->self);

    if (!store->commit(store->self)) {
        upkeep->step_at = now + STORAGE_RETRY;
        return false;
    }
    conclude(upkeep, &step);
    return true;
}

bool upkeep_save_all(struct upkeep *upkeep)
{
    struct shelf *shelf = upkeep->shelf;
    size_t cursor = 0;
    for (const struct room *room; (room = map_next(&shelf->by_id, &cursor));)
        snapshot(upkeep, room);
    shelf->store->trim_journal(shelf->store->self, INT64_MAX);
    if (!shelf->store->commit(shelf->store->self))
        return false;

    while (list_linked(&shelf->behind))
        list_remove(shelf->behind.next);
    shelf->last_entry = shelf->trimmed_to = 0;
    return true;
}
