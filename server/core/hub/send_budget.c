#include "core/hub/send_budget.h"

#include "base/memory.h"
#include "core/limits.h"

enum scope { DEVICE, ROOM, ADDRESS, SCOPES };

static struct bucket *find_bucket(struct send_budget *budget, enum scope scope, uint64_t id)
{
    uint64_t key = id * SCOPES + scope;
    struct bucket *bucket = map_get(&budget->buckets, key);
    if (!bucket) {
        bucket = memory_new(sizeof *bucket);
        map_put(&budget->buckets, key, bucket);
    }
    return bucket;
}

static bool is_full(const void *bucket, int64_t now)
{
    return ((const struct bucket *)bucket)->full_at <= now;
}

/* A full bucket says no more than a missing one. */
static void prune(struct send_budget *budget, int64_t now)
{
    map_free_expired(&budget->buckets, is_full, now);
    budget->prune_above = 2 * budget->buckets.count + SCOPES;
}

int64_t send_budget_take(struct send_budget *budget, const struct subscription *subscription,
                         int64_t now)
{
    if (budget->buckets.count > budget->prune_above)
        prune(budget, now);
    const struct rate rates[SCOPES] = {DEVICE_PUSH_RATE, ROOM_PUSH_RATE, ADDRESS_PUSH_RATE};
    uint64_t room = (uint64_t)subscription->room_id;
    struct bucket *buckets[SCOPES] = {
        find_bucket(budget, DEVICE, room << 24 ^ (uint64_t)subscription->device),
        find_bucket(budget, ROOM, room),
        find_bucket(budget, ADDRESS, (uint64_t)subscription->address),
    };
    for (int scope = 0; scope < SCOPES; scope++)
        if (!bucket_allows(buckets[scope], rates[scope], now))
            return rates[scope].interval;
    for (int scope = 0; scope < SCOPES; scope++)
        bucket_take(buckets[scope], rates[scope], now);
    return 0;
}

void send_budget_free(struct send_budget *budget)
{
    prune(budget, NEVER);
}
