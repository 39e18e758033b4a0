/* What each address has used of its limits. */
#pragma once

#include "base/bucket.h"
#include "base/list.h"
#include "base/map.h"
#include "net/transport/address.h"

struct visitor {
    uint64_t key;
    int holds;
    struct link idle; /* while nothing holds it */

    int plain, websockets;
    struct bucket new_rooms, qr_codes, wrong_codes, wrong_passwords;
};

struct visitors {
    struct map by_key;
    struct link idle; /* longest idle first */
    int idle_count;
};

void visitors_init(struct visitors *visitors, uint64_t salt);
void visitors_free(struct visitors *visitors);

/* NULL for one that is not remembered. */
const struct visitor *visitors_find(const struct visitors *visitors, const struct address *address);

/* The same visitor for as long as it is held. */
struct visitor *visitors_hold(struct visitors *visitors, const struct address *address);

/* After the last release a visitor is remembered until its allowances are whole again, or until
 * MAX_IDLE_ADDRESSES others have gone idle since. */
void visitors_release(struct visitors *visitors, struct visitor *visitor, int64_t now);
