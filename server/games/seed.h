#pragma once

#include "base/digest.h"
#include "base/rng.h"

/* A generator for one purpose in one round. What it yields gives away nothing of the seed, nor of
 * any other label. */
struct rng seed_rng(const struct digest *seed, const char *label);
