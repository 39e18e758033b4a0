#include "base/timers.h"

#include <stdlib.h>

#include "base/duration.h"
#include "base/memory.h"

static struct timer *at_place(const struct timers *timers, size_t place)
{
    return timers->heap[place - 1];
}

static void put(struct timers *timers, struct timer *timer, size_t place)
{
    timers->heap[place - 1] = timer;
    timer->place = place;
}

/* Puts the timer into the hole at `place`, or as far up or down from there as it belongs. */
static void sift(struct timers *timers, struct timer *timer, size_t place)
{
    for (; place > 1 && at_place(timers, place / 2)->at > timer->at; place /= 2)
        put(timers, at_place(timers, place / 2), place);
    for (size_t child; (child = 2 * place) <= timers->count; place = child) {
        if (child < timers->count && at_place(timers, child + 1)->at < at_place(timers, child)->at)
            child++;
        if (at_place(timers, child)->at >= timer->at)
            break;
        put(timers, at_place(timers, child), place);
    }
    put(timers, timer, place);
}

void timers_advance(struct timers *timers, struct timer *timer, int64_t at)
{
    if (at >= (timer->place ? timer->at : NEVER))
        return;
    if (!timer->place) {
        timers->heap =
            memory_grow(timers->heap, timers->count, &timers->capacity, sizeof(struct timer *));
        timer->place = ++timers->count;
    }
    timer->at = at;
    sift(timers, timer, timer->place);
}

void timers_cancel(struct timers *timers, struct timer *timer)
{
    if (!timer->place)
        return;
    struct timer *last = at_place(timers, timers->count--);
    if (last != timer)
        sift(timers, last, timer->place);
    timer->place = 0;
}

int64_t timers_next(const struct timers *timers)
{
    return timers->count ? at_place(timers, 1)->at : NEVER;
}

struct timer *timers_take_due(struct timers *timers, int64_t now)
{
    if (timers_next(timers) > now)
        return NULL;
    struct timer *timer = at_place(timers, 1);
    timers_cancel(timers, timer);
    return timer;
}

void timers_free(struct timers *timers)
{
    free(timers->heap);
    *timers = (struct timers){0};
}
