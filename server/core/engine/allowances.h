/* What one address may still ask of all rooms together, however often it connects. */
#pragma once

#include "base/bucket.h"
#include "base/map.h"

struct allowance {
    struct bucket lookups;
    struct bucket storage;
};

/* Zeroed, every address has its whole allowance. */
struct allowances {
    struct map by_address;
    struct allowance overflow; /* shared by the addresses beyond the limit */
};

struct allowance *allowance_of(struct allowances *allowances, uint64_t address);

/* Forgets those that are whole again by `now`. */
void allowances_sweep(struct allowances *allowances, int64_t now);
