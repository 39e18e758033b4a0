/* The push port in memory. A subscription is `{"endpoint": "2/anything"}`, of service 2. */
#pragma once

#include "core/push_port.h"

struct fake_push {
    struct link under_way;
};

/* Also forgets what was under way, as a crash does. */
struct push_port fake_push_port(struct fake_push *fake);

/* The oldest push that has not been taken, or NULL. Set its outcome and give it to the hub. */
struct push *fake_push_take(struct fake_push *fake);
