#include "sim/world.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/duration.h"
#include "base/memory.h"
#include "sim/json.h"
#include "support/new_room.h"

int pick(struct world *world, int bound)
{
    return rng_below(&world->rng, bound);
}

bool one_in(struct world *world, int chances)
{
    return pick(world, chances) == 0;
}

void tally(struct world *world, const char *what)
{
    json_object_set_new(world->counts, what, json_integer(number_at(world->counts, what) + 1));
}

void trace(const struct world *world, const char *format, ...)
{
    if (!world->tracing)
        return;
    va_list arguments;
    va_start(arguments, format);
    printf("%ld %" PRId64 " ", world->step, world->now);
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
}

static void show(const char *label, const json_t *value)
{
    if (!value)
        return;
    printf("%s: ", label);
    json_dumpf(value, stdout, JSON_COMPACT | JSON_ENCODE_ANY);
    putchar('\n');
}

void world_fail(const struct world *world, const char *invariant, const json_t *before,
                const json_t *after)
{
    printf("BROKEN at step %ld: %s\n", world->step, invariant);
    show("before", before);
    show("after", after);
    printf("replay: simulator --seed %" PRIu64 " --steps 1 --trace\n", world->seed);
    fflush(stdout);
    _Exit(EXIT_FAILURE);
}

static void send_to_tab(void *self, void *socket, struct message *message)
{
    struct world *world = self;
    require(world, !fake_store_has_uncommitted(world->store), "nothing is sent before the commit");
    world->messages++;
    tab_receive(world, socket, message);
}

static int64_t read_clock(void *self)
{
    return ((struct world *)self)->now;
}

static void queue_job(void *self, struct job *job)
{
    struct world *world = self;
    require(world, world->job_count < MAX_JOBS, "the queue of jobs is bounded");
    world->jobs[world->job_count++] = job;
}

static bool take_quote(void *self, struct quote *quote)
{
    *quote = (struct quote){"Say \"again\" \\ roll on.", ""};
    return one_in(self, 2);
}

static void fill_randomly(void *self, void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)pick(self, 256);
}

void world_start_hub(struct world *world)
{
    const struct ports ports = {
        .store = fake_store_port(world->store),
        .self = world,
        .send = send_to_tab,
        .date = read_clock,
        .awake_time = read_clock,
        .start_job = queue_job,
        .take_quote = take_quote,
        .random = fill_randomly,
    };
    world->job_count = 0;
    world->hub = hub_create(&world->config, &ports, world->now);
    require(world, world->hub, "a server starts from whatever the last one left");
}

static void run_due_turns(struct world *world)
{
    int turns = 0;
    do {
        hub_tick(world->hub, world->now);
        require(world, !fake_store_has_uncommitted(world->store), "a turn ends its transaction");
        require(world, ++turns < 200, "the hub comes to rest");
    } while (hub_next_tick(world->hub) <= world->now);
}

void world_answer(struct world *world)
{
    world->now += GROUP_COMMIT_WAIT;
    run_due_turns(world);
}

void world_settle(struct world *world)
{
    run_due_turns(world);
    for (int moments = 0; hub_next_tick(world->hub) <= world->now + GROUP_COMMIT_WAIT; moments++) {
        require(world, moments < 200, "the hub comes to rest");
        world_answer(world);
    }
}

void world_finish_job(struct world *world)
{
    if (world->job_count == 0)
        return;
    int index = pick(world, world->job_count);
    struct job *job = world->jobs[index];
    world->jobs[index] = world->jobs[--world->job_count];
    trace(world, "a job ends");
    job_run(job);
    hub_job_done(world->hub, job);
}

void world_finish_jobs(struct world *world)
{
    while (world->job_count > 0)
        world_finish_job(world);
}

static void party_clear(struct world *world, struct party *party)
{
    for (int i = 0; i < TABS_PER_PARTY; i++)
        tab_close(world, &party->tabs[i]);
    json_decref(party->shown);
    json_decref(party->dice);
    json_decref(party->tokens);
    *party = (struct party){0};
}

void party_open(struct world *world, struct party *party)
{
    party_clear(world, party);
    party->dice = json_object();
    party->tokens = json_object();
    party->used_at = world->now;
    party->size = 1 + pick(world, TABS_PER_PARTY);
    for (int i = 0; i < TABS_PER_PARTY; i++)
        party->tabs[i].party = party;

    json_t *request = json_pack("{ss}", "game", one_in(world, 2) ? "rollem" : "niya");
    struct new_room room = create_room_now(world->hub, request, NULL, world->now);
    party->code = room.code;
    party->watch_code = room.watch_code;
    json_decref(request);
    require(world, !refused(room.refusal), "a room can be created");
    tally(world, "rooms");
}

bool party_may_expire(const struct world *world, const struct party *party)
{
    bool seated = json_array_size(seats_of(party->shown)) > 0;
    return world->now - party->used_at >= (seated ? world->config.keep_rooms : DAY) - HOUR;
}

struct tab *party_witness(struct world *world, struct party *party)
{
    int first = pick(world, TABS_PER_PARTY);
    for (int i = 0; i < TABS_PER_PARTY; i++) {
        struct tab *tab = &party->tabs[(first + i) % TABS_PER_PARTY];
        if (tab->view)
            return tab;
    }
    return NULL;
}

struct world *world_create(uint64_t seed, json_t *counts, bool tracing)
{
    struct world *world = memory_new(sizeof *world);
    world->seed = seed;
    world->rng.state = seed;
    world->tracing = tracing;
    world->counts = json_incref(counts);
    world->now = 20000 * DAY;
    world->config = (struct hub_config){
        .version = "simulated",
        .max_rooms = 1000,
        .max_spectators = TABS_PER_PARTY,
        .keep_rooms = 30 * DAY,
        .rate_limits = one_in(world, 4),
    };
    world->store = fake_store_create();
    world_start_hub(world);
    for (int i = 0; i < PARTIES; i++)
        party_open(world, &world->parties[i]);
    return world;
}

struct world *world_after_crash(const struct world *world)
{
    struct world *second = memory_copy(world, sizeof *world);
    second->counts = json_object();
    second->store = fake_store_clone(world->store);
    second->writes_fail = second->reads_fail = false;
    for (int i = 0; i < PARTIES; i++)
        second->parties[i] = (struct party){.code = world->parties[i].code, .dice = json_object()};
    world_start_hub(second);
    return second;
}

void world_destroy(struct world *world)
{
    for (int i = 0; i < PARTIES; i++)
        party_clear(world, &world->parties[i]);
    hub_destroy(world->hub);
    fake_store_destroy(world->store);
    json_decref(world->counts);
    free(world);
}
