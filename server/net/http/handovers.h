/* The keys with which one browser gives its device cookie to another. They live only in memory. */
#pragma once

#include "base/digest.h"
#include "net/http/cookie.h"

enum { HANDOVER_KEY_BYTES = 16 };

struct handover {
    struct digest key; /* its hash */
    struct device_secret secret;
    int64_t ends_at;
};

/* Zeroed, it is empty. */
struct handovers {
    struct handover slots[MAX_HANDOVERS];
};

/* Replaces the device's earlier key. False if others' keys fill the table: none is pushed out. */
bool handovers_add(struct handovers *handovers, const char *key, const struct device_secret *secret,
                   int64_t now);

/* NULL for a key that is wrong, used or expired. */
struct handover *handovers_find(struct handovers *handovers, const char *key, int64_t now);

void handover_use(struct handover *handover);
