/* A browser's PushSubscription, as JSON from a stranger. A pure function. */
#pragma once

#include "push/endpoint.h"

struct refusal subscription_read(const json_t *subscription, const struct push_origins *listed,
                                 struct push_target *target, int *service);
