/* A device asks to be notified, or to be left alone. */
#include "core/requests/request.h"

#include <string.h>

#include "core/engine/subscriptions.h"
#include "core/limits.h"
#include "core/view/notification.h"

/* Thousands of addresses share each value, so the database does not say who has played. */
enum { ADDRESS_BITS = 20 };

static int64_t hash_bits(const void *data, size_t size, int bits)
{
    uint64_t hash;
    memcpy(&hash, digest_of(data, size).bytes, sizeof hash);
    return (int64_t)(hash >> (64 - bits));
}

static int count_of_device(const struct room *room, int device)
{
    int count = 0;
    FOR_EACH_SUBSCRIBER (subscriber, room)
        count += subscriber->saved.device == device;
    return count;
}

/* Pages send theirs at each start, so the stalest is the likeliest to be dead. */
static void keep_latest(struct request *request, int most)
{
    while (count_of_device(request->room, request_device(request)) > most) {
        struct subscriber *stalest = NULL;
        FOR_EACH_SUBSCRIBER (subscriber, request->room)
            if (subscriber->saved.device == request_device(request) &&
                (!stalest || subscriber->saved.renewed_at < stalest->saved.renewed_at))
                stalest = subscriber;
        subscriptions_remove(request->tick, request->room, stalest);
    }
}

static struct refusal check_address(const struct tick *tick, int address)
{
    const struct subscription_port *store = &tick->ports.store.subscriptions;
    int64_t count = tick->config.rate_limits ? store->count_of_address(store->self, address) : 0;
    if (count < 0)
        return STORAGE_FAILED;
    if (count >= MAX_ADDRESS_SUBSCRIPTIONS)
        return refuse("too_many_subscriptions", "Too many subscriptions come from your address.");
    return ACCEPTED;
}

static struct refusal subscribe(struct request *request, const json_t *given)
{
    struct tick *tick = request->tick;
    const json_t *language = input_optional(request->body, "language");
    if (language && !json_is_string(language))
        return refuse("bad_request", "\"language\" must be text, such as \"es\".");
    struct push_target target;
    int service;
    TRY(tick->ports.push.read_subscription(tick->ports.push.self, given, &target, &service));

    int64_t key = hash_bits(target.endpoint, strlen(target.endpoint), 63) ^ request_device(request);
    const struct subscriber *known = subscriptions_find(request->room, key);
    struct subscription subscription = {
        .room_id = request->room->id, .key = key, .device = request_device(request)};
    if (known) {
        subscription = known->saved;
    } else {
        const uint64_t *address = &request->client->caller.address;
        subscription.address = (int)hash_bits(address, sizeof *address, ADDRESS_BITS);
        TRY(check_address(tick, subscription.address));
        keep_latest(request, MAX_DEVICE_SUBSCRIPTIONS - 1);
    }
    subscription.service = service;
    subscription.renewed_at = tick->clock.date;
    memcpy(subscription.language, notification_language(json_string_value(language)),
           LANGUAGE_SIZE);
    subscriptions_put(tick, request->room, &subscription, &target);
    return ACCEPTED;
}

struct refusal on_notify(struct request *request)
{
    struct tick *tick = request->tick;
    const json_t *given = json_object_get(request->body, "subscription");
    if (!json_is_object(given) && !json_is_null(given))
        return refuse("bad_request", "\"subscription\" must be a PushSubscription, or null.");
    if (!tick->ports.push.send)
        return PUSH_OFF;
    if (!subscriptions_load(tick, request->room))
        return STORAGE_FAILED;
    if (json_is_null(given))
        keep_latest(request, 0);
    else
        TRY(subscribe(request, given));

    write_int(send_begin(tick, "notify"), "subscriptions",
              count_of_device(request->room, request_device(request)));
    send_client(tick, request->client);
    return ACCEPTED;
}
