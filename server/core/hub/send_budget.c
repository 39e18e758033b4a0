#include "core/hub/send_budget.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/limits.h"

enum scope { DEVICE, ROOM, ADDRESS, SCOPES };

struct entry {
    uint64_t key;
    struct bucket bucket;
};

static struct bucket *find_bucket(struct send_budget *budget, enum scope scope, uint64_t id)
{
    uint64_t key = id * SCOPES + scope;
    struct entry *entry = map_get(&budget->buckets, key);
    if (!entry) {
        entry = memory_copy(&(struct entry){.key = key}, sizeof *entry);
        map_put(&budget->buckets, key, entry);
    }
    return &entry->bucket;
}

/* A full bucket says no more than a missing one. */
static void prune(struct send_budget *budget, int64_t now)
{
    struct map kept = {0};
    size_t cursor = 0;
    for (struct entry *entry; (entry = map_next(&budget->buckets, &cursor));) {
        if (entry->bucket.full_at > now)
            map_put(&kept, entry->key, entry);
        else
            free(entry);
    }
    map_clear(&budget->buckets);
    *budget = (struct send_budget){kept, .prune_above = 2 * kept.count + SCOPES};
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
