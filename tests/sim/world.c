#include "sim/world.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/duration.h"
#include "base/memory.h"
#include "sim/json.h"
#include "sim/pushes.h"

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
    if (message != world->last_message) {
        message_release(world->last_message);
        json_decref(world->last_parsed);
        world->last_message = message_retain(message);
        world->last_parsed =
            json_loadb(message->text, message->length, JSON_REJECT_DUPLICATES, NULL);
    }
    tab_receive(world, socket, message->text, world->last_parsed);
}

static void shut_tab(void *self, void *socket)
{
    struct tab *tab = socket;
    require(self, tab->client && tab->turned_out, "a socket is told why it is closed");
    tab->shut = true;
}

static int64_t read_date(void *self)
{
    const struct world *world = self;
    return world->now + world->date_error;
}

static int64_t read_awake_time(void *self)
{
    return world_awake_time(self);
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
        .push = pushes_port(world),
        .self = world,
        .send = send_to_tab,
        .close = shut_tab,
        .date = read_date,
        .awake_time = read_awake_time,
        .start_job = queue_job,
        .take_quote = take_quote,
        .random = fill_randomly,
    };
    world->job_count = 0;
    world->hub = hub_create(&world->config, &ports, world->now);
    require(world, world->hub, "a server starts from whatever the last one left");
}

static void close_shut_tabs(struct world *world)
{
    for (int i = 0; i < PARTIES * TABS_PER_PARTY; i++) {
        struct tab *tab = &world->parties[i / TABS_PER_PARTY].tabs[i % TABS_PER_PARTY];
        require(world, tab->shut == tab->turned_out, "whoever is turned out is disconnected");
        if (tab->shut)
            tab_close(world, tab);
    }
}

static void run_due_turns(struct world *world)
{
    int turns = 0;
    do {
        hub_tick(world->hub, world->now);
        require(world, !fake_store_has_uncommitted(world->store), "a turn ends its transaction");
        close_shut_tabs(world);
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
    json_incref(second->counts);
    second->is_copy = true;
    second->last_message = NULL;
    second->last_parsed = NULL;
    second->store = fake_store_clone(world->store);
    second->writes_fail = second->reads_fail = false;
    for (struct party *party = second->parties; party < second->parties + PARTIES; party++) {
        party->shown = NULL;
        party->dice = json_object();
        party->results = json_object();
        for (int i = 0; i < TABS_PER_PARTY; i++)
            party->tabs[i] = (struct tab){.party = party, .browser = &party->browsers[i]};
    }
    trace(world, "a second hub starts from the store");
    world_start_hub(second);
    return second;
}

void world_destroy(struct world *world)
{
    for (int i = 0; i < PARTIES; i++)
        party_clear(world, &world->parties[i]);
    trace(world, "the hub ends");
    hub_destroy(world->hub);
    message_release(world->last_message);
    json_decref(world->last_parsed);
    fake_store_destroy(world->store);
    json_decref(world->counts);
    free(world);
}
