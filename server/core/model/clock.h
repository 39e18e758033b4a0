#pragma once

#include <stdint.h>

#include "base/duration.h"

struct clock {
    int64_t now;        /* for deadlines: it never jumps, and means nothing to the next server */
    int64_t date;       /* the real clock, which may be wrong */
    int64_t started_at; /* of the server: nobody is blamed for the time that it was down */
};

/* A time is stored as a date. */
static inline int64_t clock_date_of(struct clock clock, int64_t time)
{
    return later(time + (clock.date - clock.now), 1);
}

static inline int64_t clock_time_of(struct clock clock, int64_t date)
{
    return date - (clock.date - clock.now);
}
