/* When the quote service may next be asked: five times a minute at most, and ever more rarely
 * while it fails. */
#pragma once

#include "base/bucket.h"
#include "base/log.h"

/* Zeroed, it allows a request at once. */
struct pace {
    struct bucket requests;
    int64_t back_off; /* 0 after a success */
    int64_t next_at;
    bool ever_succeeded;
};

/* Records a request that has just ended, and moves `next_at`. */
void pace_record(struct pace *pace, bool succeeded, int64_t now);

/* How loudly to log it if the next request fails. Only the start of an outage is news, and not even
 * that from a service that the host did not choose and that has never answered. */
enum log_level pace_failure_level(const struct pace *pace, bool chosen_by_host);
