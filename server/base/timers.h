/* Deadlines in a binary heap. Zeroed, the heap is empty and a timer is not set. */
#pragma once

#include <stddef.h>
#include <stdint.h>

struct timer {
    int64_t at;
    size_t place; /* from 1, or 0 outside the heap */
};

struct timers {
    struct timer **heap;
    size_t count;
    size_t capacity;
};

/* Makes the timer due at `at` or sooner. It never postpones: a needless early wake-up costs less
 * than reordering the heap on every move. */
void timers_advance(struct timers *timers, struct timer *timer, int64_t at);
void timers_cancel(struct timers *timers, struct timer *timer);

/* NEVER if there is none. */
int64_t timers_next(const struct timers *timers);

/* Removes and returns the earliest timer, if it is due. */
struct timer *timers_take_due(struct timers *timers, int64_t now);

void timers_free(struct timers *timers);
