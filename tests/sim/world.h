/* A real hub in a fake world: clock, sockets, workers and store. One seed decides everything. */
#pragma once

#include "base/rng.h"
#include "core/hub/hub.h"
#include "core/limits.h"
#include "sim/tab.h"
#include "support/fake_store.h"

enum { PARTIES = 3, TABS_PER_PARTY = 6 };

/* A room, and the people who have its links. */
struct party {
    uint64_t code, watch_code;
    struct tab tabs[TABS_PER_PARTY];
    int size; /* how many of the tabs are used */

    json_t *shown;   /* the room as a client last saw it, or NULL */
    int64_t used_at; /* its creation, or its last move */
    int ended_round; /* the last one that was seen to end */
    json_t *tokens;  /* of each seat's last known holder: {"SEAT": token} */
    json_t *dice;    /* every roll seen: {"ROUND": {"SEAT:N": [a, b]}} */
};

struct world {
    uint64_t seed;
    long step;
    bool tracing;
    struct rng rng;

    int64_t now;
    struct hub_config config;
    struct hub *hub;
    struct fake_store *store;
    bool writes_fail, reads_fail;
    struct job *jobs[MAX_JOBS];
    int job_count;
    struct party parties[PARTIES];

    long messages;  /* sent by the hub */
    json_t *counts; /* of what happened, by name; shared by the worlds of a run */
};

struct world *world_create(uint64_t seed, json_t *counts, bool tracing);

/* A separate world with the same rooms, started from what this one has committed. */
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

/* Gives the party a new room. */
void party_open(struct world *world, struct party *party);

/* Whether so long has passed without a move that the room may be deleted. */
bool party_may_expire(const struct world *world, const struct party *party);

/* Any tab that has a view, or NULL. */
struct tab *party_witness(struct world *world, struct party *party);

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
