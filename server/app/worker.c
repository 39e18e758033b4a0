/* Tasks go to the thread, and come back, as pointers in two pipes. libuv's own pool will not do on
 * one core: before version 1.45 the loop spins until the thread that woke it has run again. */
#include "app/worker.h"

#include <assert.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/memory.h"
#include "core/limits.h"

enum { NICENESS = 10, READ_END = 0, WRITE_END = 1 };

static_assert((MAX_JOBS + 1) * sizeof(struct task *) <= PIPE_BUF,
              "a write to a pipe must never wait");

struct worker {
    int to_do[2], done[2];
    uv_poll_t on_done;
    pthread_t thread;
    atomic_bool stopping;
};

static void put(const int pipe[2], struct task *task)
{
    if (write(pipe[WRITE_END], &task, sizeof(struct task *)) < 0)
        abort();
}

/* NULL if there is none. */
static struct task *take(const int pipe[2])
{
    struct task *task;
    return read(pipe[READ_END], &task, sizeof(struct task *)) > 0 ? task : NULL;
}

static void *work(void *context)
{
    struct worker *worker = context;
    /* On one core, the loop goes first. On Linux this affects the calling thread alone. */
    setpriority(PRIO_PROCESS, 0, NICENESS);
    while (!worker->stopping) {
        struct task *task = take(worker->to_do);
        if (task) {
            task->run(task->job);
            put(worker->done, task);
        }
    }
    return NULL;
}

static void collect(uv_poll_t *on_done, int status, int events)
{
    (void)status, (void)events;
    struct worker *worker = CONTAINER_OF(on_done, struct worker, on_done);
    for (struct task *task; (task = take(worker->done));) {
        task->done(task->self, task->job);
        free(task);
    }
}

static void destroy(struct worker *worker)
{
    for (int end = READ_END; end <= WRITE_END; end++) {
        close(worker->to_do[end]);
        close(worker->done[end]);
    }
    free(worker);
}

struct worker *worker_start(uv_loop_t *loop)
{
    struct worker *worker = memory_new(sizeof *worker);
    *worker = (struct worker){.to_do = {-1, -1}, .done = {-1, -1}};
    if (pipe2(worker->to_do, O_CLOEXEC) != 0 || pipe2(worker->done, O_CLOEXEC | O_NONBLOCK) != 0 ||
        pthread_create(&worker->thread, NULL, work, worker) != 0) {
        destroy(worker);
        return NULL;
    }
    uv_poll_init(loop, &worker->on_done, worker->done[READ_END]);
    uv_poll_start(&worker->on_done, UV_READABLE, collect);
    return worker;
}

void worker_give(struct worker *worker, struct task task)
{
    put(worker->to_do, memory_copy(&task, sizeof task));
}

static void on_closed(uv_handle_t *on_done)
{
    destroy(CONTAINER_OF(on_done, struct worker, on_done));
}

static void abandon(const int pipe[2])
{
    fcntl(pipe[READ_END], F_SETFL, O_NONBLOCK);
    for (struct task *task; (task = take(pipe));)
        free(task);
}

void worker_stop(struct worker *worker)
{
    worker->stopping = true;
    put(worker->to_do, NULL);
    pthread_join(worker->thread, NULL);
    abandon(worker->to_do);
    abandon(worker->done);
    uv_close((uv_handle_t *)&worker->on_done, on_closed);
}
