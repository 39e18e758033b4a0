#include "app/worker.h"

#include <stdlib.h>
#include <sys/resource.h>

#include "base/memory.h"

enum { NICENESS = 10 };

struct errand {
    uv_work_t work;
    struct hub *hub;
    struct job *job;
};

/* The only way to size libuv's pool. With one thread, solving can never take more than one core. */
void worker_set_up(void)
{
    setenv("UV_THREADPOOL_SIZE", "1", 1);
}

static void run(uv_work_t *work)
{
    /* On one core, the loop goes first. On Linux this affects the calling thread alone. */
    setpriority(PRIO_PROCESS, 0, NICENESS);
    job_run(CONTAINER_OF(work, struct errand, work)->job);
}

static void finish(uv_work_t *work, int status)
{
    (void)status;
    struct errand *errand = CONTAINER_OF(work, struct errand, work);
    hub_job_done(errand->hub, errand->job);
    free(errand);
}

void worker_start(uv_loop_t *loop, struct hub *hub, struct job *job)
{
    struct errand *errand = memory_new(sizeof *errand);
    errand->hub = hub;
    errand->job = job;
    uv_queue_work(loop, &errand->work, run, finish);
}
