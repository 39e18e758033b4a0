#include "quotes/pace.h"

#include "base/duration.h"

#define FIRST_BACK_OFF (5 * SECOND)
#define LONGEST_BACK_OFF HOUR

static const struct rate request_rate = {.burst = 3, .interval = 30 * SECOND};

void pace_record(struct pace *pace, bool succeeded, int64_t now)
{
    pace->ever_succeeded |= succeeded;
    pace->back_off =
        succeeded ? 0 : earlier(later(2 * pace->back_off, FIRST_BACK_OFF), LONGEST_BACK_OFF);
    pace->next_at = now + pace->back_off;

    bucket_take(&pace->requests, request_rate, now);
    if (!bucket_allows(&pace->requests, request_rate, pace->next_at))
        pace->next_at = now + later(pace->back_off, request_rate.interval);
}

enum log_level pace_failure_level(const struct pace *pace, bool chosen_by_host)
{
    return pace->back_off == 0 && (chosen_by_host || pace->ever_succeeded) ? LOG_INFO : LOG_DEBUG;
}
