#include "core/stage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/rng.h"
#include "core/limits.h"
#include "support/new_room.h"

struct stage stage;

static struct peer peers[128];
static size_t peer_count;
static struct job *jobs[64];
static size_t job_count;
static struct rng entropy;

static void replace(char *text, char from, char to)
{
    while ((text = strchr(text, from)))
        *text = to;
}

static void keep(json_t **latest, json_t *message)
{
    json_decref(*latest);
    *latest = json_incref(message);
}

static void deliver(void *self, void *socket, struct message *message)
{
    (void)self;
    struct peer *peer = socket;
    json_t *parsed = json_loadb(message->text, message->length, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(parsed);
    json_array_append_new(peer->heard, parsed);
    if (peer->last_message)
        message_release(peer->last_message);
    peer->last_message = message_retain(message);

    const char *type = json_string_value(at(parsed, "type"));
    if (strcmp(type, "state") == 0)
        keep(&peer->state, parsed);
    if (strcmp(type, "welcome") == 0)
        keep(&peer->welcome, parsed);
    if (at(parsed, "token"))
        snprintf(peer->token, sizeof peer->token, "%s", json_string_value(at(parsed, "token")));
}

static void close_socket(void *self, void *socket)
{
    (void)self;
    ((struct peer *)socket)->closed = true;
}

static int64_t awake_time(void *self)
{
    (void)self;
    return stage.now - stage.slept;
}

static int64_t date(void *self)
{
    (void)self;
    return stage.now + stage.clock_error;
}

static void start_job(void *self, struct job *job)
{
    (void)self;
    assert_true(job_count < COUNT_OF(jobs));
    jobs[job_count++] = job;
    stage.jobs_started++;
}

static bool take_quote(void *self, struct quote *quote)
{
    (void)self;
    *quote = (struct quote){.text = "Roll on."};
    return true;
}

static void draw(void *self, void *bytes, size_t size)
{
    (void)self;
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)rng_next(&entropy);
}

static void start_hub(void)
{
    const struct ports ports = {
        .store = fake_store_port(stage.store),
        .push = fake_push_port(&stage.push),
        .send = deliver,
        .close = close_socket,
        .start_job = start_job,
        .take_quote = take_quote,
        .date = date,
        .awake_time = awake_time,
        .random = draw,
    };
    stage.hub = hub_create(&stage.config, &ports, stage.now);
    assert_non_null(stage.hub);
}

int stage_begin(void **state)
{
    (void)state;
    log_set_level(LOG_OFF);
    entropy.state = 1;
    stage = (struct stage){
        .config = {"test", 1000, 100, 365 * DAY, true},
        .store = fake_store_create(),
        .now = 20000 * DAY,
    };
    start_hub();
    return 0;
}

int stage_end(void **state)
{
    (void)state;
    hub_destroy(stage.hub);
    fake_store_destroy(stage.store);
    job_count = 0;
    for (; peer_count; peer_count--) {
        struct peer *peer = &peers[peer_count - 1];
        json_decref(peer->heard);
        json_decref(peer->welcome);
        json_decref(peer->state);
        message_release(peer->last_message);
    }
    return 0;
}

void open_room(const char *request)
{
    char text[256];
    snprintf(text, sizeof text, "%s", request);
    replace(text, '\'', '"');
    json_t *parsed = json_loads(text, 0, NULL);
    struct new_room room = create_room_now(stage.hub, parsed, &stage.opener, stage.now);
    assert_null(room.refusal.code);
    stage.code = room.code;
    stage.watch_code = room.watch_code;
    json_decref(parsed);
}

void run_turns(void)
{
    do {
        hub_tick(stage.hub, stage.now);
        for (; job_count && !stage.worker_paused; job_count--) {
            job_run(jobs[job_count - 1]);
            hub_job_done(stage.hub, jobs[job_count - 1]);
        }
    } while (hub_next_tick(stage.hub) <= stage.now);
}

void pass_time(int64_t duration)
{
    int64_t until = stage.now + duration;
    run_turns();
    while (stage.now < until) {
        /* Far from the end, an hour at a time: a year of single seconds would be slow. */
        int64_t next = until - stage.now > 2 * HOUR ? stage.now + HOUR : hub_next_tick(stage.hub);
        stage.now = earlier(next, until);
        run_turns();
    }
}

void crash(int64_t downtime)
{
    hub_destroy(stage.hub);
    job_count = 0;
    for (size_t i = 0; i < peer_count; i++)
        peers[i].client = NULL;
    stage.now += downtime;
    start_hub();
}

void come_back(struct peer *peer)
{
    assert_null(
        hub_connect(stage.hub, peer->code, peer, &peer->caller, stage.now, &peer->client).code);
    peer->closed = false;
    ask(peer, "{'type':'hello','token':'%s','cookie':true}", peer->token);
}

void go_offline(struct peer *peer)
{
    hub_disconnect(stage.hub, peer->client);
    peer->client = NULL;
    run_turns();
}

static struct peer *arrive_as(uint64_t code, struct caller caller)
{
    assert_true(peer_count < COUNT_OF(peers));
    struct peer *peer = &peers[peer_count++];
    *peer = (struct peer){.caller = caller, .code = code, .heard = json_array()};
    come_back(peer);
    return peer;
}

struct peer *arrive(uint64_t code)
{
    return arrive_as(code, (struct caller){0});
}

struct caller caller_with_cookie(int number)
{
    return (struct caller){.has_cookie = true, .cookie = digest_of(&number, sizeof number)};
}

struct peer *arrive_with_cookie(uint64_t code, int number)
{
    return arrive_as(code, caller_with_cookie(number));
}

struct peer *player(const char *name)
{
    struct peer *peer = arrive(stage.code);
    must(peer, "{'type':'sit','name':'%s'}", name);
    return peer;
}

__attribute__((format(printf, 2, 0))) static void
post_formatted(struct peer *peer, const char *format, va_list arguments)
{
    char text[512];
    vsnprintf(text, sizeof text, format, arguments);
    replace(text, '\'', '"');
    assert_true(hub_receive(stage.hub, peer->client, text, strlen(text)));
}

void post(struct peer *peer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    post_formatted(peer, format, arguments);
    va_end(arguments);
}

const char *ask(struct peer *peer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    post_formatted(peer, format, arguments);
    va_end(arguments);
    json_array_clear(peer->heard);
    run_turns();
    if (hub_owes_answer(peer->client) && !stage.worker_paused)
        pass_time(GROUP_COMMIT_WAIT);
    const char *type = json_string_value(at(peer->heard, "0.type"));
    bool refusal = type && strcmp(type, "error") == 0;
    return refusal ? json_string_value(at(peer->heard, "0.code")) : "accepted";
}

json_t *at(json_t *root, const char *path)
{
    while (*path) {
        size_t length = strcspn(path, ".");
        root = json_is_array(root) ? json_array_get(root, strtoul(path, NULL, 10))
                                   : json_object_getn(root, path, length);
        path += length + (path[length] == '.');
    }
    return root;
}

int int_at(json_t *root, const char *path)
{
    assert_true(json_is_integer(at(root, path)));
    return (int)json_integer_value(at(root, path));
}

const char *shown(const json_t *value)
{
    static char text[8192];
    if (!value)
        return "missing";
    size_t length = json_dumpb(value, text, sizeof text, JSON_COMPACT | JSON_ENCODE_ANY);
    assert_true(length < sizeof text);
    text[length] = '\0';
    replace(text, '"', '\'');
    return text;
}

const char *types_heard(const struct peer *peer)
{
    static char text[1024];
    int length = 0;
    text[0] = '\0';
    for (size_t i = 0; i < json_array_size(peer->heard); i++)
        length += snprintf(text + length, sizeof text - (size_t)length, i ? " %s" : "%s",
                           json_string_value(at(json_array_get(peer->heard, i), "type")));
    return text;
}

json_t *fresh(struct peer *peer)
{
    must(peer, "{'type':'sync'}");
    return peer->state;
}
