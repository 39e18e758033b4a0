/* A small seeded generator (SplitMix64) for shuffles, computer players and tests. Not for
 * secrets. */
#pragma once

#include <stdint.h>

struct rng {
    uint64_t state;
};

uint64_t rng_next(struct rng *rng);

/* From 0 to bound - 1. */
int rng_below(struct rng *rng, int bound);
