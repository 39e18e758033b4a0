#include "net/http/handovers.h"

#include <openssl/crypto.h>
#include <string.h>

bool handovers_add(struct handovers *handovers, const char *key, const struct device_secret *secret,
                   int64_t now)
{
    struct handover *place = NULL;
    for (struct handover *slot = handovers->slots; slot < handovers->slots + MAX_HANDOVERS;
         slot++) {
        if (slot->ends_at <= now || CRYPTO_memcmp(&slot->secret, secret, sizeof *secret) == 0) {
            handover_use(slot);
            place = slot;
        }
    }
    if (place)
        *place = (struct handover){digest_of(key, strlen(key)), *secret, now + HANDOVER_TIME};
    return place != NULL;
}

struct handover *handovers_find(struct handovers *handovers, const char *key, int64_t now)
{
    struct digest hash = digest_of(key, strlen(key));
    for (struct handover *slot = handovers->slots; slot < handovers->slots + MAX_HANDOVERS; slot++)
        if (slot->ends_at > now && digest_equal(&slot->key, &hash))
            return slot;
    return NULL;
}

void handover_use(struct handover *handover)
{
    *handover = (struct handover){0};
}
