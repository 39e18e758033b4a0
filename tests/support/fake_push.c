#include "support/fake_push.h"

#include <ctype.h>
#include <stdio.h>

#include "base/memory.h"

static struct refusal read_subscription(void *self, const json_t *subscription,
                                        struct push_target *target, int *service)
{
    (void)self;
    const char *endpoint = json_string_value(json_object_get(subscription, "endpoint"));
    if (!endpoint || !isdigit((unsigned char)*endpoint))
        return refuse("endpoint_not_allowed", "An endpoint starts with its service's number.");
    *target = (struct push_target){0};
    snprintf(target->endpoint, sizeof target->endpoint, "%s", endpoint);
    *service = *endpoint - '0';
    return ACCEPTED;
}

static void send_push(void *self, struct push *push)
{
    struct fake_push *fake = self;
    list_append(&fake->under_way, &push->link);
}

struct push_port fake_push_port(struct fake_push *fake)
{
    list_init(&fake->under_way);
    return (struct push_port){fake, read_subscription, send_push};
}

struct push *fake_push_take(struct fake_push *fake)
{
    if (!list_linked(&fake->under_way))
        return NULL;
    struct push *push = CONTAINER_OF(fake->under_way.next, struct push, link);
    list_remove(&push->link);
    return push;
}
