/* A rate limit in one number: the time at which the allowance is whole again. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct rate {
    int burst;        /* events allowed at once */
    int64_t interval; /* milliseconds to earn one more */
};

/* Zeroed, it is full. */
struct bucket {
    int64_t full_at;
};

bool bucket_allows(const struct bucket *bucket, struct rate rate, int64_t now);

/* Spends one event, if it is allowed. */
bool bucket_take(struct bucket *bucket, struct rate rate, int64_t now);
