/* Tells when the window that the server runs in is closed. That closes the terminal and sends
 * SIGHUP, in either order. Neither alone is enough: the server may have been left to run on, and
 * its certificate renewed weeks later. */
#pragma once

#include <uv.h>

struct terminal {
    void (*on_window_closed)(struct terminal *terminal);
    uv_timer_t check;             /* runs while standard error is a terminal */
    int64_t closed_at, sighup_at; /* 0 until it happens */
};

void terminal_watch(struct terminal *terminal, uv_loop_t *loop,
                    void on_window_closed(struct terminal *terminal));
void terminal_note_sighup(struct terminal *terminal);
void terminal_stop_watching(struct terminal *terminal);
