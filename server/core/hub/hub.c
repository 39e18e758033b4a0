#include "core/hub/hub.h"

#include <stdlib.h>

#include "core/engine/advance.h"
#include "core/hub/group_commit.h"
#include "core/hub/inbox.h"
#include "core/hub/maintenance.h"
#include "core/hub/new_room.h"
#include "core/limits.h"
#include "core/model/code.h"
#include "core/persistence/snapshot.h"
#include "core/requests/dispatch.h"

struct hub {
    struct tick tick;
    struct room_cache cache;
    struct maintenance maintenance;
    struct inbox inbox;
    struct group_commit group_commit;
    struct link new_rooms;
    struct link running_jobs;
    struct link finished_jobs;
    bool can_save;
};

struct hub *hub_create(const struct hub_config *config, const struct ports *ports, int64_t now)
{
    struct hub *hub = memory_new(sizeof *hub);
    struct tick *tick = &hub->tick;
    *tick = (struct tick){.config = *config, .ports = *ports, .clock = {now, now}};
    ports->random(ports->self, &tick->rng.state, sizeof tick->rng.state);
    list_init(&tick->new_jobs);
    list_init(&hub->new_rooms);
    list_init(&hub->running_jobs);
    list_init(&hub->finished_jobs);
    room_cache_init(&hub->cache, &tick->ports.store);
    hub->maintenance = (struct maintenance){.cache = &hub->cache, .tick = tick, .step_at = now};
    hub->can_save = true;

    tick->stats.stored_rooms = ports->store.count_rooms(ports->store.self);
    if (tick->stats.stored_rooms >= 0 && room_cache_replay_journal(&hub->cache, now))
        return hub;
    hub_destroy(hub);
    return NULL;
}

static void release_client(void *context, struct client *client)
{
    struct hub *hub = context;
    if (--client->references > 0)
        return;
    room_cache_release(&hub->cache, client->room, hub->tick.clock.now);
    free(client);
}

static void release_jobs(struct hub *hub, struct link *jobs)
{
    for (struct link *link = jobs->next, *next; link != jobs; link = next) {
        struct job *job = CONTAINER_OF(link, struct job, link);
        next = link->next;
        if (job->client)
            release_client(hub, job->client);
        room_cache_release(&hub->cache, job->room, hub->tick.clock.now);
        job_destroy(job);
        hub->tick.job_count--;
    }
}

void hub_destroy(struct hub *hub)
{
    if (!hub)
        return;
    new_rooms_finish(&hub->new_rooms, &hub->tick, false);
    release_jobs(hub, &hub->running_jobs);
    release_jobs(hub, &hub->finished_jobs);
    inbox_sweep(&hub->inbox, true, release_client, hub);
    size_t cursor = 0;
    for (struct room *room; (room = map_next(&hub->cache.by_id, &cursor));) {
        for (struct link *link = room->clients.next, *next; link != &room->clients; link = next) {
            next = link->next;
            free(CONTAINER_OF(link, struct client, link));
        }
    }
    free(hub->inbox.requests);
    room_cache_free(&hub->cache);
    tick_free(&hub->tick);
    free(hub);
}

static bool note_commit(struct hub *hub, bool committed)
{
    hub->can_save = committed;
    hub->tick.stats.failed_commits += !committed;
    return committed;
}

bool hub_save(struct hub *hub, int64_t now)
{
    hub->tick.clock.now = now;
    return note_commit(hub, maintenance_save_all(&hub->maintenance));
}

struct refusal hub_create_room(struct hub *hub, const json_t *request, const struct caller *caller,
                               struct new_room *room)
{
    TRY(new_room_prepare(room, &hub->tick, request, caller));
    list_append(&hub->new_rooms, &room->link);
    return ACCEPTED;
}

static struct refusal find_room(struct hub *hub, uint64_t code, struct room **room)
{
    switch (room_cache_find(&hub->cache, code, hub->tick.clock.now, room)) {
    case LOOKUP_FOUND:
        return ACCEPTED;
    case LOOKUP_MISSING:
        return refuse("unknown_room", "No room has that code.");
    default:
        return STORAGE_FAILED;
    }
}

struct refusal hub_find_room(struct hub *hub, uint64_t code, struct room_info *info)
{
    struct room *room;
    TRY(find_room(hub, code, &room));
    const struct game *game = model_game(&room->model);
    *info = (struct room_info){game->name, game->title, .watch_only = code != room->code};
    return ACCEPTED;
}

struct refusal hub_connect(struct hub *hub, uint64_t code, void *socket,
                           const struct caller *caller, int64_t now, struct client **client)
{
    struct room *room;
    hub->tick.clock.now = now;
    TRY(find_room(hub, code, &room));

    *client = memory_new(sizeof **client);
    **client = (struct client){.room = room,
                               .socket = socket,
                               .caller = *caller,
                               .watch_only = code != room->code,
                               .references = 1};
    list_append(&room->clients, &(*client)->link);
    room_cache_hold(room);
    return ACCEPTED;
}

bool hub_receive(struct hub *hub, struct client *client, const char *text, size_t length)
{
    if (hub->tick.config.rate_limits &&
        client->unanswered_bytes + pending_request_size(length) > MAX_UNANSWERED_BYTES)
        return false;
    inbox_add(&hub->inbox, client, text, length);
    return true;
}

bool hub_greeted(const struct client *client)
{
    return client->session.greeted;
}

bool hub_owes_answer(const struct client *client)
{
    /* The socket holds one reference, and each request and job another. */
    return client->references > 1;
}

void hub_disconnect(struct hub *hub, struct client *client)
{
    list_remove(&client->link);
    client->socket = NULL;
    client->room->recount = true;
    timers_advance(&hub->cache.timers, &client->room->timer, 0);
    release_client(hub, client);
}

void hub_job_done(struct hub *hub, struct job *job)
{
    list_remove(&job->link);
    list_append(&hub->finished_jobs, &job->link);
    if (job->client) {
        job->client->session.awaiting_job = false;
        job->room->model.live.coaching = false;
    } else {
        job->room->model.live.thinking = false;
    }
}

/* Everything that a tick does to the rooms. It can be undone and run again. */
static void run_pass(struct hub *hub, bool writable)
{
    struct tick *tick = &hub->tick;
    tick->writable = writable;
    tick->first_entry = tick->last_entry = 0;
    for (const struct change *change = tick->changes; change; change = change->next)
        room_advance(tick, change->room);
    const struct link *jobs = &hub->finished_jobs;
    for (struct link *link = jobs->next; link != jobs; link = link->next)
        dispatch_result(tick, CONTAINER_OF(link, struct job, link));
    inbox_answer(&hub->inbox, tick);
}

static void start_jobs(struct hub *hub)
{
    struct tick *tick = &hub->tick;
    while (list_linked(&tick->new_jobs)) {
        struct job *job = CONTAINER_OF(tick->new_jobs.next, struct job, link);
        list_remove(&job->link);
        list_append(&hub->running_jobs, &job->link);
        room_cache_hold(job->room);
        if (job->client)
            job->client->references++;
        tick->ports.start_job(tick->ports.self, job);
    }
}

static void put_rooms_back(struct hub *hub)
{
    struct tick *tick = &hub->tick;
    int64_t now = tick->clock.now;
    for (; tick->changes; tick_drop_change(tick)) {
        struct room *room = tick->changes->room;
        const struct model_live *live = &room->model.live;
        if (tick->changes->journaled)
            room_cache_note_entries(&hub->cache, room, tick->first_entry, tick->last_entry, now);
        if (!tick->writable)
            timers_advance(&hub->cache.timers, &room->timer, now + STORAGE_RETRY);
        else if (live->people)
            timers_advance(&hub->cache.timers, &room->timer, live->wake_at);
    }
}

static void run_tick(struct hub *hub)
{
    struct tick *tick = &hub->tick;
    for (struct timer *timer; (timer = timers_take_due(&hub->cache.timers, tick->clock.now));)
        tick_touch(tick, CONTAINER_OF(timer, struct room, timer));

    struct hub_stats stats = tick->stats;
    run_pass(hub, true);
    new_rooms_write(&hub->new_rooms, tick);
    bool committed = tick_commit(tick);
    if (!committed) {
        /* Answer everything again, now refusing whatever would have to be saved. */
        inbox_undo(&hub->inbox);
        tick->stats = stats;
        note_commit(hub, false);
        run_pass(hub, false);
    } else if (tick->last_entry) {
        note_commit(hub, true);
        group_commit_note_commit(&hub->group_commit, tick);
    }

    new_rooms_finish(&hub->new_rooms, tick, committed);
    tick_deliver(tick);
    start_jobs(hub);
    put_rooms_back(hub);
    release_jobs(hub, &hub->finished_jobs);
    inbox_sweep(&hub->inbox, false, release_client, hub);
}

static int64_t next_play(const struct hub *hub)
{
    if (list_linked(&hub->finished_jobs) || list_linked(&hub->new_rooms))
        return 0;
    int64_t for_requests = hub->inbox.has_news ? hub->group_commit.until : NEVER;
    return earlier(for_requests, timers_next(&hub->cache.timers));
}

void hub_tick(struct hub *hub, int64_t now)
{
    hub->tick.clock.now = now;
    if (next_play(hub) <= now)
        run_tick(hub);
    if (hub->maintenance.step_at <= now)
        note_commit(hub, maintenance_step(&hub->maintenance, !hub->can_save));
}

int64_t hub_next_tick(const struct hub *hub)
{
    return earlier(next_play(hub), hub->maintenance.step_at);
}

bool hub_can_save(const struct hub *hub)
{
    return hub->can_save;
}

struct hub_stats hub_stats(const struct hub *hub)
{
    struct hub_stats stats = hub->tick.stats;
    stats.loaded_rooms = (int64_t)hub->cache.by_id.count;
    return stats;
}
