#include "app/terminal.h"

#include <stdlib.h>
#include <unistd.h>

#include "app/system.h"
#include "base/duration.h"
#include "base/memory.h"

#define CHECK_INTERVAL SECOND
#define COINCIDENCE (3 * SECOND)

static void check(uv_timer_t *timer)
{
    struct terminal *terminal = CONTAINER_OF(timer, struct terminal, check);
    if (uv_is_active((uv_handle_t *)timer) && !isatty(STDERR_FILENO)) {
        terminal->closed_at = system_now();
        uv_timer_stop(timer);
    }
    if (terminal->closed_at && llabs(terminal->closed_at - terminal->sighup_at) <= COINCIDENCE)
        terminal->on_window_closed(terminal);
}

void terminal_watch(struct terminal *terminal, uv_loop_t *loop,
                    void on_window_closed(struct terminal *terminal))
{
    *terminal = (struct terminal){.on_window_closed = on_window_closed};
    uv_timer_init(loop, &terminal->check);
    if (isatty(STDERR_FILENO))
        uv_timer_start(&terminal->check, check, CHECK_INTERVAL, CHECK_INTERVAL);
}

void terminal_note_sighup(struct terminal *terminal)
{
    terminal->sighup_at = system_now();
    check(&terminal->check);
}

void terminal_stop_watching(struct terminal *terminal)
{
    uv_close((uv_handle_t *)&terminal->check, NULL);
}
