#include "base/bucket.h"

#include "base/duration.h"

bool bucket_allows(const struct bucket *bucket, struct rate rate, int64_t now)
{
    return bucket->full_at - now <= (rate.burst - 1) * rate.interval;
}

bool bucket_take(struct bucket *bucket, struct rate rate, int64_t now)
{
    if (!bucket_allows(bucket, rate, now))
        return false;
    bucket->full_at = later(bucket->full_at, now) + rate.interval;
    return true;
}
