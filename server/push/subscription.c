#include "push/subscription.h"

#include <string.h>

#include "push/base64url.h"
#include "push/keys.h"

static bool read_keys(const json_t *keys, struct push_target *target)
{
    if (!base64url_decode(json_string_value(json_object_get(keys, "auth")), target->auth,
                          sizeof target->auth) ||
        !base64url_decode(json_string_value(json_object_get(keys, "p256dh")), target->public_key,
                          sizeof target->public_key))
        return false;
    EVP_PKEY *key = key_read_public(target->public_key);
    bool on_curve = key != NULL;
    EVP_PKEY_free(key);
    return on_curve;
}

struct refusal subscription_read(const json_t *subscription, const struct push_origins *listed,
                                 struct push_target *target, int *service)
{
    const char *endpoint = json_string_value(json_object_get(subscription, "endpoint"));
    if (!endpoint || strlen(endpoint) > PUSH_MAX_ENDPOINT)
        return refuse("bad_request", "The subscription needs an \"endpoint\" of up to 2048 bytes.");
    if (!read_keys(json_object_get(subscription, "keys"), target))
        return refuse("bad_request", "The subscription needs \"keys\" in base64url: \"p256dh\", a "
                                     "point on P-256, and \"auth\", 16 bytes.");
    char origin[ORIGIN_SIZE];
    *service = endpoint_service(endpoint, listed, origin);
    if (*service == NO_SERVICE)
        return refuse("endpoint_not_allowed", "This server does not send to that push service.");
    memcpy(target->endpoint, endpoint, strlen(endpoint) + 1);
    return ACCEPTED;
}
