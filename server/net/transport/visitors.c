#include "net/transport/visitors.h"

#include <stdlib.h>

#include "base/memory.h"

void visitors_init(struct visitors *visitors, uint64_t salt)
{
    *visitors = (struct visitors){.by_key.salt = salt};
    list_init(&visitors->idle);
}

void visitors_free(struct visitors *visitors)
{
    size_t cursor = 0;
    for (struct visitor *visitor; (visitor = map_next(&visitors->by_key, &cursor));)
        free(visitor);
    map_clear(&visitors->by_key);
}

const struct visitor *visitors_find(const struct visitors *visitors, const struct address *address)
{
    return map_get(&visitors->by_key, address_key(address));
}

struct visitor *visitors_hold(struct visitors *visitors, const struct address *address)
{
    uint64_t key = address_key(address);
    struct visitor *visitor = map_get(&visitors->by_key, key);
    if (!visitor) {
        visitor = memory_new(sizeof *visitor);
        visitor->key = key;
        map_put(&visitors->by_key, key, visitor);
    } else if (visitor->holds == 0) {
        list_remove(&visitor->idle);
        visitors->idle_count--;
    }
    visitor->holds++;
    return visitor;
}

static bool has_recovered(const struct visitor *visitor, int64_t now)
{
    return visitor->new_rooms.full_at <= now && visitor->qr_codes.full_at <= now &&
           visitor->wrong_codes.full_at <= now && visitor->wrong_passwords.full_at <= now;
}

static void forget(struct visitors *visitors, struct visitor *visitor)
{
    map_remove(&visitors->by_key, visitor->key);
    free(visitor);
}

void visitors_release(struct visitors *visitors, struct visitor *visitor, int64_t now)
{
    if (--visitor->holds > 0)
        return;
    if (has_recovered(visitor, now)) {
        forget(visitors, visitor);
        return;
    }
    list_append(&visitors->idle, &visitor->idle);
    visitors->idle_count++;

    /* One in, at most one out: the table stays bounded with no sweep. */
    struct visitor *oldest = CONTAINER_OF(visitors->idle.next, struct visitor, idle);
    if (visitors->idle_count > MAX_IDLE_ADDRESSES || has_recovered(oldest, now)) {
        list_remove(&oldest->idle);
        visitors->idle_count--;
        forget(visitors, oldest);
    }
}
