#include "fuzz/rig.h"

#include <assert.h>
#include <stdlib.h>

#include "base/duration.h"
#include "base/log.h"

static void check_message(void *self __attribute__((unused)), void *socket, struct message *message)
{
    json_t *json = json_loadb(message->text, message->length, JSON_REJECT_DUPLICATES, NULL);
    assert(*(struct client **)socket);
    assert(json_is_string(json_object_get(json, "type")));
    json_decref(json);
}

/* The socket stays, as one does whose last requests are still to be answered. */
static void close_socket(void *self __attribute__((unused)), void *socket)
{
    assert(*(struct client **)socket);
}

static int64_t read_clock(void *self)
{
    return ((struct rig *)self)->now;
}

static void queue_job(void *self, struct job *job)
{
    struct rig *rig = self;
    assert(rig->job_count < JOBS);
    rig->jobs[rig->job_count++] = job;
}

static bool take_quote(void *self __attribute__((unused)), struct quote *quote)
{
    *quote = (struct quote){"Roll on.", "A die"};
    return true;
}

/* The same in every run, so that the corpus can hold tokens, keys and legal moves. */
static void fill_predictably(void *self, void *bytes, size_t size)
{
    struct rig *rig = self;
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)rng_next(&rig->rng);
}

struct rig rig_begin(void)
{
    log_set_level(LOG_OFF);
    return (struct rig){.store = fake_store_create(), .now = 20000 * DAY};
}

void rig_end(struct rig *rig)
{
    hub_destroy(rig->hub);
    fake_store_destroy(rig->store);
}

void rig_restart(struct rig *rig)
{
    static const struct hub_config config = {
        .version = "fuzzed", .max_rooms = 1, .max_spectators = 3, .keep_rooms = 365 * DAY};
    const struct ports ports = {
        .store = fake_store_port(rig->store),
        .self = rig,
        .send = check_message,
        .close = close_socket,
        .date = read_clock,
        .awake_time = read_clock,
        .start_job = queue_job,
        .take_quote = take_quote,
        .random = fill_predictably,
    };
    hub_destroy(rig->hub);
    for (int i = 0; i < SOCKETS; i++)
        rig->clients[i] = NULL;
    rig->job_count = 0;
    rig->hub = hub_create(&config, &ports, rig->now);
}

static void receive(struct rig *rig, int socket, const char *text, size_t length)
{
    struct client **client = &rig->clients[socket];
    uint64_t code = socket == SOCKETS - 1 ? rig->watch_code : rig->code;
    struct caller caller = {.has_cookie = socket < 2, .cookie = {{(uint8_t)socket}}};
    if (*client || !refused(hub_connect(rig->hub, code, client, &caller, rig->now, client)))
        hub_receive(rig->hub, *client, text, length);
}

static void disconnect(struct rig *rig, int socket)
{
    if (rig->clients[socket])
        hub_disconnect(rig->hub, rig->clients[socket]);
    rig->clients[socket] = NULL;
}

/* A job ends in the tick after the one that started it. */
static void tick(struct rig *rig)
{
    while (rig->job_count > 0) {
        struct job *job = rig->jobs[--rig->job_count];
        job_run(job);
        hub_job_done(rig->hub, job);
    }
    hub_tick(rig->hub, rig->now);
}

void rig_obey(struct rig *rig, const char *line, size_t length)
{
    if (!rig->hub || length == 0)
        return;
    if (line[0] >= '0' && line[0] < '0' + SOCKETS) {
        receive(rig, line[0] - '0', line + 1, length - 1);
    } else if (line[0] == 'c') {
        disconnect(rig, (unsigned char)line[1] % SOCKETS);
    } else if (line[0] == 'w') {
        rig->now += (int64_t)(strtoul(line + 1, NULL, 10) % 100000) * SECOND;
    } else if (line[0] == 'd') {
        rig->disk_broken = !rig->disk_broken;
        fake_store_fail_writes(rig->store, rig->disk_broken);
    } else if (line[0] == 'h') {
        uint64_t code = rig->code, watch_code = rig->watch_code;
        if (!refused(hub_relink_room(rig->hub, rig->watch_code, &code, &watch_code))) {
            rig->code = code;
            rig->watch_code = watch_code;
        }
    } else if (line[0] == 'r') {
        rig_restart(rig);
    }
    if (rig->hub)
        tick(rig);
}
