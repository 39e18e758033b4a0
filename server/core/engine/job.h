/* Solving, which is too slow for the loop. A job carries its own copy of the round, and `job_run`
 * touches nothing else. */
#pragma once

#include "core/engine/room.h"
#include "core/ports.h"

enum job_kind { JOB_HINT, JOB_REVIEW, JOB_MOVE };

struct job {
    enum job_kind kind;
    const struct game *game;
    void *round;
    int seat;
    enum level level;
    struct rng rng;

    struct writer answer; /* a hint or a review, which `job_run` completes */
    struct move move;

    /* For the loop's thread alone. */
    struct link link;
    struct room *room;
    struct client *client; /* NULL for a move */
    char *request_id;      /* as JSON, or NULL */
    int round_number;
    uint64_t position;
};

/* About the room's round, or one of its past rounds. */
struct job *job_create(enum job_kind kind, struct room *room, const struct round *round, int seat);
void job_destroy(struct job *job);

/* The seat that the job is about, if it still has the same move to make. */
struct seat *job_current_seat(const struct job *job);
