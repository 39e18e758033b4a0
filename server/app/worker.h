/* Runs the hub's jobs on one thread beside the loop, so solving never takes more than one core. */
#pragma once

#include <uv.h>

#include "core/hub/hub.h"

struct worker;

/* NULL if the system has no thread or descriptors to spare. */
struct worker *worker_start(uv_loop_t *loop, struct hub *hub);

/* The hub is told, on the loop's thread, when the job is done. */
void worker_give(struct worker *worker, struct job *job);

/* Waits for the job in hand and abandons the rest. The loop must run once more, to free it. */
void worker_stop(struct worker *worker);
