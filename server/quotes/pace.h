/* When the quote service may next be asked: five times a minute at most, and ever more rarely
 * while it fails. */
#pragma once

#include "base/bucket.h"

/* Zeroed, it allows a request at once. */
struct pace {
    struct bucket requests;
    int64_t back_off; /* 0 after a success */
    int64_t next_at;
};

/* Records a request that has just ended, and moves `next_at`. */
void pace_record(struct pace *pace, bool succeeded, int64_t now);
