/* A real hub in a fake world: clock, sockets, workers and store. One seed decides everything. */
#pragma once

#include "base/rng.h"
#include "core/hub/hub.h"
#include "core/limits.h"
#include "sim/party.h"
#include "support/fake_push.h"
#include "support/fake_store.h"

enum { PARTIES = 3 };

struct world {
    uint64_t seed;
    long step;
    bool tracing;
    bool is_copy; /* whose requests are not tallied */
    struct rng rng;

    int64_t now;
    int64_t date_error; /* of the real clock, against `now` */
    int64_t slept;      /* the part of `now` for which the machine was asleep, or no server ran */
    struct hub_config config;
    struct hub *hub;
    struct fake_store *store;
    bool writes_fail, reads_fail;
    bool host_acts;
    uint64_t damaged_code; /* of the last room whose journal was spoilt, or 0 */
    struct job *jobs[MAX_JOBS];
    int job_count;
    struct fake_push push;
    struct party parties[PARTIES];

    struct message *last_message; /* so that a broadcast is parsed only once */
    json_t *last_parsed;
    long messages;  /* sent by the hub */
    json_t *counts; /* of what happened, by name; shared by the worlds of a run */
};

static inline int64_t world_awake_time(const struct world *world)
{
    return world->now - world->slept;
}

struct world *world_create(uint64_t seed, json_t *counts, bool tracing);

/* A separate world with the same rooms and browsers, started from what this one has committed. */
struct world *world_after_crash(const struct world *world);
void world_destroy(struct world *world);

/* A hub with nothing in memory. It leaves earlier jobs and sockets behind. */
void world_start_hub(struct world *world);

/* Runs turns until nothing is due, now or in the moment for which a request may be held. */
void world_settle(struct world *world);

/* Lets that moment pass. In a settled world it answers what has been sent, and no timer fires. */
void world_answer(struct world *world);

void world_finish_job(struct world *world);
void world_finish_jobs(struct world *world);

int pick(struct world *world, int bound);
bool one_in(struct world *world, int chances);
void tally(struct world *world, const char *what);

__attribute__((format(printf, 2, 3))) void trace(const struct world *world, const char *format,
                                                 ...);

/* Reports a broken invariant, with the command that replays it, and stops the program. */
_Noreturn void world_fail(const struct world *world, const char *invariant, const json_t *before,
                          const json_t *after);

static inline void require(const struct world *world, bool holds, const char *invariant)
{
    if (!holds)
        world_fail(world, invariant, NULL, NULL);
}
