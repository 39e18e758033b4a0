/* How often notifications may be sent for one device, one room and one subscriber's address. It
 * outlasts a room's stay in memory. */
#pragma once

#include "base/map.h"
#include "core/subscription_port.h"

/* Zeroed, nothing is spent. */
struct send_budget {
    struct map buckets;
    size_t prune_above;
};

/* Spends one send and returns 0, or else returns how long to wait for one. */
int64_t send_budget_take(struct send_budget *budget, const struct subscription *subscription,
                         int64_t now);

void send_budget_free(struct send_budget *budget);
