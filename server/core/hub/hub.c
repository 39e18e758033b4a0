#include "core/hub/hub.h"

#include <stdlib.h>

#include "core/engine/advance.h"
#include "core/hub/group_commit.h"
#include "core/hub/inbox.h"
#include "core/hub/maintenance.h"
#include "core/limits.h"
#include "core/model/code.h"
#include "core/persistence/snapshot.h"
#include "core/requests/dispatch.h"

struct hub {
    struct turn turn;
    struct shelf shelf;
    struct upkeep upkeep;
    struct inbox inbox;
    struct gather gather;
    struct link running_jobs;
    struct link finished_jobs;
    bool can_save;
};

struct hub *hub_create(const struct hub_config *config, const struct ports *ports, int64_t now)
{
    struct hub *hub = memory_new(sizeof *hub);
    struct turn *turn = &hub->turn;
    *turn = (struct turn){.config = *config, .ports = *ports, .clock = {now, now}};
    ports->random(ports->self, &turn->rng.state, sizeof turn->rng.state);
    list_init(&turn->new_jobs);
    list_init(&hub->running_jobs);
    list_init(&hub->finished_jobs);
    shelf_init(&hub->shelf, &turn->ports.store);
    hub->upkeep = (struct upkeep){.shelf = &hub->shelf, .turn = turn, .step_at = now};
    hub->can_save = true;

    turn->stats.stored_rooms = ports->store.count_rooms(ports->store.self);
    if (turn->stats.stored_rooms >= 0 && shelf_replay_journal(&hub->shelf, now))
        return hub;
    hub_destroy(hub);
    return NULL;
}

static void release_client(void *context, struct client *client)
{
    struct hub *hub = context;
    if (--client->references > 0)
        return;
    shelf_release(&hub->shelf, client->room, hub->turn.clock.now);
    free(client);
}

static void release_jobs(struct hub *hub, struct link *jobs)
{
    for (struct link *link = jobs->next, *next; link != jobs; link = next) {
        struct job *job = CONTAINER_OF(link, struct job, link);
        next = link->next;
        if (job->client)
            release_client(hub, job->client);
        shelf_release(&hub->shelf, job->room, hub->turn.clock.now);
        job_destroy(job);
        hub->turn.job_count--;
    }
}

void hub_destroy(struct hub *hub)
{
    if (!hub)
        return;
    release_jobs(hub, &hub->running_jobs);
    release_jobs(hub, &hub->finished_jobs);
    inbox_sweep(&hub->inbox, true, release_client, hub);
    size_t cursor = 0;
    for (struct room *room; (room = map_next(&hub->shelf.by_id, &cursor));) {
        for (struct link *link = room->clients.next, *next; link != &room->clients; link = next) {
            next = link->next;
            free(CONTAINER_OF(link, struct client, link));
        }
    }
    free(hub->inbox.letters);
    shelf_free(&hub->shelf);
    turn_free(&hub->turn);
    free(hub);
}

static bool note_commit(struct hub *hub, bool committed)
{
    hub->can_save = committed;
    hub->turn.stats.failed_commits += !committed;
    return committed;
}

bool hub_save(struct hub *hub, int64_t now)
{
    hub->turn.clock.now = now;
    return note_commit(hub, upkeep_save_all(&hub->upkeep));
}

static uint64_t draw_code(const struct ports *ports)
{
    uint64_t bits;
    ports->random(ports->self, &bits, sizeof bits);
    return bits >> (64 - CODE_BITS);
}

struct refusal hub_create_room(struct hub *hub, const json_t *request, int64_t now, uint64_t *code,
                               uint64_t *watch_code)
{
    struct turn *turn = &hub->turn;
    struct settings settings = DEFAULT_SETTINGS;
    if (!json_is_string(json_object_get(request, "game")))
        return refuse("bad_request", "The request needs a \"game\", as text.");
    TRY(settings_read(&settings, request));
    if (turn->stats.stored_rooms >= turn->config.max_rooms)
        return refuse("too_many_rooms", "This server holds as many rooms as it may.");

    struct table table = {0};
    struct digest seed = turn_draw_seed(turn);
    table_start_round(&table, settings, &seed);
    record_write_table(&table, now, turn_writer(turn));
    table_free(&table);

    *code = draw_code(&turn->ports);
    *watch_code = draw_code(&turn->ports);
    struct stored_room room = {
        .code = *code, .watch_code = *watch_code, .active_at = now, .snapshot = turn_blob(turn)};
    const struct store_port *store = &turn->ports.store;
    store->add_room(store->self, &room);
    if (!note_commit(hub, store->commit(store->self)))
        return STORAGE_FAILED;
    turn->stats.stored_rooms++;
    return ACCEPTED;
}

static struct refusal find_room(struct hub *hub, uint64_t code, struct room **room)
{
    switch (shelf_find(&hub->shelf, code, hub->turn.clock.now, room)) {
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
    const struct game *game = table_game(&room->table);
    *info = (struct room_info){game->name, game->title, .watch_only = code != room->code};
    return ACCEPTED;
}

struct refusal hub_connect(struct hub *hub, uint64_t code, void *socket, int64_t now,
                           struct client **client)
{
    struct room *room;
    hub->turn.clock.now = now;
    TRY(find_room(hub, code, &room));

    *client = memory_new(sizeof **client);
    **client = (struct client){
        .room = room, .socket = socket, .watch_only = code != room->code, .references = 1};
    list_append(&room->clients, &(*client)->link);
    shelf_hold(room);
    return ACCEPTED;
}

bool hub_receive(struct hub *hub, struct client *client, const char *text, size_t length)
{
    if (hub->turn.config.rate_limits &&
        client->unanswered_bytes + letter_size(length) > MAX_UNANSWERED_BYTES)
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
    timers_advance(&hub->shelf.timers, &client->room->timer, 0);
    release_client(hub, client);
}

void hub_job_done(struct hub *hub, struct job *job)
{
    list_remove(&job->link);
    list_append(&hub->finished_jobs, &job->link);
    if (job->client) {
        job->client->session.awaiting_job = false;
        job->room->table.watch.coaching = false;
    } else {
        job->room->table.watch.thinking = false;
    }
}

/* Everything that a turn does to the rooms. It can be undone and run again. */
static void run_pass(struct hub *hub, bool writable)
{
    struct turn *turn = &hub->turn;
    turn->writable = writable;
    turn->first_entry = turn->last_entry = 0;
    for (const struct change *change = turn->changes; change; change = change->next)
        settle(turn, change->room);
    const struct link *jobs = &hub->finished_jobs;
    for (struct link *link = jobs->next; link != jobs; link = link->next)
        dispatch_result(turn, CONTAINER_OF(link, struct job, link));
    inbox_answer(&hub->inbox, turn);
}

static void start_jobs(struct hub *hub)
{
    struct turn *turn = &hub->turn;
    while (list_linked(&turn->new_jobs)) {
        struct job *job = CONTAINER_OF(turn->new_jobs.next, struct job, link);
        list_remove(&job->link);
        list_append(&hub->running_jobs, &job->link);
        shelf_hold(job->room);
        if (job->client)
            job->client->references++;
        turn->ports.start_job(turn->ports.self, job);
    }
}

static void put_rooms_back(struct hub *hub)
{
    struct turn *turn = &hub->turn;
    int64_t now = turn->clock.now;
    for (; turn->changes; turn_drop_change(turn)) {
        struct room *room = turn->changes->room;
        const struct table_watch *watch = &room->table.watch;
        if (turn->changes->journaled)
            shelf_note_entries(&hub->shelf, room, turn->first_entry, turn->last_entry, now);
        if (!turn->writable)
            timers_advance(&hub->shelf.timers, &room->timer, now + STORAGE_RETRY);
        else if (watch->people)
            timers_advance(&hub->shelf.timers, &room->timer, watch->wake_at);
    }
}

static void play_turn(struct hub *hub)
{
    struct turn *turn = &hub->turn;
    for (struct timer *timer; (timer = timers_take_due(&hub->shelf.timers, turn->clock.now));)
        turn_touch(turn, CONTAINER_OF(timer, struct room, timer));

    struct hub_stats stats = turn->stats;
    run_pass(hub, true);
    if (!turn_commit(turn)) {
        /* Answer everything again, now refusing whatever would have to be saved. */
        inbox_undo(&hub->inbox);
        turn->stats = stats;
        note_commit(hub, false);
        run_pass(hub, false);
    } else if (turn->last_entry) {
        note_commit(hub, true);
        gather_note_commit(&hub->gather, turn);
    }

    turn_deliver(turn);
    start_jobs(hub);
    put_rooms_back(hub);
    release_jobs(hub, &hub->finished_jobs);
    inbox_sweep(&hub->inbox, false, release_client, hub);
}

static int64_t next_play(const struct hub *hub)
{
    if (list_linked(&hub->finished_jobs))
        return 0;
    int64_t for_requests = hub->inbox.has_news ? hub->gather.until : NEVER;
    return earlier(for_requests, timers_next(&hub->shelf.timers));
}

void hub_turn(struct hub *hub, int64_t now)
{
    hub->turn.clock.now = now;
    if (next_play(hub) <= now)
        play_turn(hub);
    if (hub->upkeep.step_at <= now)
        note_commit(hub, upkeep_step(&hub->upkeep, !hub->can_save));
}

int64_t hub_next_turn(const struct hub *hub)
{
    return earlier(next_play(hub), hub->upkeep.step_at);
}

bool hub_can_save(const struct hub *hub)
{
    return hub->can_save;
}

struct hub_stats hub_stats(const struct hub *hub)
{
    struct hub_stats stats = hub->turn.stats;
    stats.loaded_rooms = (int64_t)hub->shelf.by_id.count;
    return stats;
}
