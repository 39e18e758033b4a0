#include "core/engine/allowances.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/limits.h"

struct allowance *allowance_of(struct allowances *allowances, uint64_t address)
{
    struct allowance *allowance = map_get(&allowances->by_address, address);
    if (allowance)
        return allowance;
    if (allowances->by_address.count >= MAX_ADDRESSES)
        return &allowances->overflow;
    allowance = memory_copy(&(struct allowance){.address = address}, sizeof *allowance);
    map_put(&allowances->by_address, address, allowance);
    return allowance;
}

void allowances_sweep(struct allowances *allowances, int64_t now)
{
    struct map kept = {.salt = allowances->by_address.salt};
    size_t cursor = 0;
    for (struct allowance *each; (each = map_next(&allowances->by_address, &cursor));) {
        if (later(each->lookups.full_at, each->storage.full_at) > now)
            map_put(&kept, each->address, each);
        else
            free(each);
    }
    map_clear(&allowances->by_address);
    allowances->by_address = kept;
}
