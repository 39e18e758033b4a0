/* Runs the hub's jobs on one thread beside the loop. */
#pragma once

#include <uv.h>

#include "core/hub.h"

/* Call before any thread starts. */
void worker_set_up(void);

/* The loop stays alive until the hub has been told that the job is done. */
void worker_start(uv_loop_t *loop, struct hub *hub, struct job *job);
