#include "core/engine/allowances.h"

#include "base/memory.h"
#include "core/limits.h"

struct allowance *allowance_of(struct allowances *allowances, uint64_t address)
{
    struct allowance *allowance = map_get(&allowances->by_address, address);
    if (allowance)
        return allowance;
    if (allowances->by_address.count >= MAX_ADDRESSES)
        return &allowances->overflow;
    allowance = memory_new(sizeof *allowance);
    map_put(&allowances->by_address, address, allowance);
    return allowance;
}

static bool is_whole(const void *value, int64_t now)
{
    const struct allowance *allowance = value;
    return later(allowance->lookups.full_at, allowance->storage.full_at) <= now;
}

void allowances_sweep(struct allowances *allowances, int64_t now)
{
    map_free_expired(&allowances->by_address, is_whole, now);
}
