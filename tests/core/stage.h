/* One room on a real hub, with a fake clock, store, network and worker. In the JSON given to these
 * functions, ' stands for ". */
#pragma once

#include "base/duration.h"
#include "core/hub/hub.h"
#include "support/check.h"
#include "support/fake_push.h"
#include "support/fake_store.h"

struct peer {
    struct client *client; /* NULL while offline */
    bool closed;           /* the hub has asked for that */
    struct caller caller;
    uint64_t code;
    char token[40];
    json_t *heard;   /* every message since this peer last asked for something */
    json_t *welcome; /* the latest */
    json_t *state;   /* the latest */
    struct message *last_message;
};

struct stage {
    struct hub *hub;
    struct hub_config config;
    struct fake_store *store;
    struct fake_push push;
    int64_t now;
    int64_t clock_error; /* of the date, against `now` */
    int64_t slept;       /* by the machine, in all */
    struct caller opener;
    uint64_t code, watch_code;
    bool worker_paused;
    int jobs_started;
};

extern struct stage stage;

int stage_begin(void **state);
int stage_end(void **state);
#define STAGED(test) cmocka_unit_test_setup_teardown(test, stage_begin, stage_end)

/* Later peers come to this room. */
void open_room(const char *request);

/* Runs turns, and jobs unless the worker is paused, until nothing is due. */
void run_turns(void);
void pass_time(int64_t duration);

/* Starts a new hub on what was committed, after `downtime`. Every peer is then offline. */
void crash(int64_t downtime);

struct peer *arrive(uint64_t code);
/* A browser whose cookie is the same for the same number. */
struct caller caller_with_cookie(int number);
struct peer *arrive_with_cookie(uint64_t code, int number);
struct peer *player(const char *name);
void go_offline(struct peer *peer);
void come_back(struct peer *peer);

/* Only queues the request. */
__attribute__((format(printf, 2, 3))) void post(struct peer *peer, const char *format, ...);

/* Forgets what the peer has heard, posts, and runs the turn. Returns the code of the error that
 * answered, or "accepted". */
__attribute__((format(printf, 2, 3))) const char *ask(struct peer *peer, const char *format, ...);

#define must(...) assert_string_equal(ask(__VA_ARGS__), "accepted")
#define refuses(code, ...) assert_string_equal(ask(__VA_ARGS__), code)

/* Follows a path such as "seats.0.name". NULL if it leads nowhere. */
json_t *at(json_t *root, const char *path);
int int_at(json_t *root, const char *path);

/* `wanted` is JSON, or "missing". */
#define expect(root, path, wanted) assert_string_equal(shown(at(root, path)), wanted)
const char *shown(const json_t *value);

/* The types of the messages heard, as in "welcome state". */
const char *types_heard(const struct peer *peer);

/* The state as it is now. */
json_t *fresh(struct peer *peer);
