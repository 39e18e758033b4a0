#include "games/seed.h"

#include <string.h>

struct rng seed_rng(const struct digest *seed, const char *label)
{
    struct digest digest = digest_keyed(seed, label, strlen(label));
    struct rng rng = {0};
    for (size_t i = 0; i < sizeof rng.state; i++)
        rng.state = rng.state << 8 | digest.bytes[i];
    return rng;
}
