/* Runs tasks on one thread beside the loop, so solving never takes more than one core. */
#pragma once

#include <uv.h>

struct worker;

struct task {
    void *self, *job;
    void (*run)(void *job);              /* on the worker's thread */
    void (*done)(void *self, void *job); /* then on the loop's */
};

/* NULL if the system has no thread or descriptors to spare. */
struct worker *worker_start(uv_loop_t *loop);

/* There is room for the hub's MAX_JOBS and one puzzle. */
void worker_give(struct worker *worker, struct task task);

/* Waits for the task in hand and abandons the rest. The loop must run once more, to free it. */
void worker_stop(struct worker *worker);
