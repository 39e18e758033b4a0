#include "core/hub/notifier.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "core/engine/subscriptions.h"
#include "core/view/notification.h"

enum { ROOMS_A_STEP = 16, HURRIED_STEP_INTERVAL = 10 };

struct attempt {
    struct push push;
    struct subscription subscription; /* as it was sent */
    bool done;
};

void notifier_init(struct notifier *notifier, struct room_cache *cache, struct tick *tick)
{
    *notifier = (struct notifier){cache, tick, .step_at = tick->ports.push.send ? 0 : NEVER};
}

void notifier_free(struct notifier *notifier)
{
    for (int service = 0; service < PUSH_SERVICES; service++)
        for (int i = 0; i < PUSHES_AT_ONCE; i++)
            free(notifier->attempts[service][i]);
    send_budget_free(&notifier->budget);
}

void notifier_push_done(struct notifier *notifier, struct push *push)
{
    CONTAINER_OF(push, struct attempt, push)->done = true;
    notifier->step_at = 0;
}

static void step_again_in(struct notifier *notifier, int64_t wait)
{
    notifier->step_at = earlier(notifier->step_at, notifier->tick->clock.now + wait);
}

/* The room's copy of its subscriptions is dropped with each write, so that a failed commit leaves
 * nothing to undo. */
static void write_through(struct notifier *notifier, const struct subscription *subscription,
                          void write(void *, const struct subscription *))
{
    write(notifier->tick->ports.store.subscriptions.self, subscription);
    struct room *room = map_get(&notifier->cache->by_id, (uint64_t)subscription->room_id);
    if (room)
        subscriptions_forget(room);
}

static void count_failure(struct notification *notification, int64_t date)
{
    notification->due_at = date + (FIRST_PUSH_RETRY << 2 * notification->attempts);
    if (++notification->attempts == MAX_PUSH_ATTEMPTS) {
        log_debug("gave up on a notification");
        *notification = (struct notification){0};
    }
}

/* `stored` may have had more news while the push was under way. */
static void record_outcome(struct notifier *notifier, const struct attempt *attempt,
                           struct subscription *stored)
{
    const struct subscription_port *store = &notifier->tick->ports.store.subscriptions;
    const struct push *push = &attempt->push;
    struct notification *notification = &stored->notification;
    int64_t date = notifier->tick->clock.date;
    if (stored->sequence == attempt->subscription.sequence) {
        if (push->outcome == PUSH_TRY_AGAIN)
            count_failure(notification, date);
        else
            *notification = (struct notification){0};
    }
    stored->quiet_until = push->outcome == PUSH_TRY_AGAIN ? date + push->retry_after : 0;
    notification->due_at = later(notification->due_at, stored->quiet_until);
    write_through(notifier, stored, push->outcome == PUSH_GONE ? store->remove : store->save);
}

static bool conclude(struct notifier *notifier, const struct attempt *attempt)
{
    const struct subscription_port *store = &notifier->tick->ports.store.subscriptions;
    struct subscription found[MAX_ROOM_SUBSCRIPTIONS];
    int count = store->of_room(store->self, attempt->subscription.room_id, found, COUNT_OF(found));
    for (int i = 0; i < count; i++)
        if (found[i].key == attempt->subscription.key)
            record_outcome(notifier, attempt, &found[i]);
    return count >= 0;
}

/* A finished attempt keeps its place until its outcome is saved, or it would be sent again. */
static bool conclude_finished(struct notifier *notifier, struct attempt *places[PUSHES_AT_ONCE])
{
    const struct store_port *store = &notifier->tick->ports.store;
    bool concluded[PUSHES_AT_ONCE];
    for (int i = 0; i < PUSHES_AT_ONCE; i++)
        concluded[i] = places[i] && places[i]->done && conclude(notifier, places[i]);
    if (!store->commit(store->self))
        return false;
    for (int i = 0; i < PUSHES_AT_ONCE; i++) {
        if (concluded[i]) {
            free(places[i]);
            places[i] = NULL;
            notifier->under_way--;
        } else if (places[i] && places[i]->done) {
            step_again_in(notifier, STORAGE_RETRY);
        }
    }
    return true;
}

/* With its subscriptions up to date; the caller forgets them. NULL if it cannot be read. */
static struct room *review_room(struct notifier *notifier, int64_t id)
{
    struct room *room;
    if (room_cache_load(notifier->cache, id, notifier->tick->clock, &room) != ROOM_FOUND ||
        !subscriptions_load(notifier->tick, room))
        return NULL;
    subscriptions_review(notifier->tick, room);
    return room;
}

static bool release_held(struct notifier *notifier)
{
    const struct store_port *store = &notifier->tick->ports.store;
    int64_t id = notifier->released_up_to;
    for (int i = 0; i < ROOMS_A_STEP; i++) {
        id = store->subscriptions.next_holding_room(store->subscriptions.self, id);
        if (id <= 0)
            break;
        struct room *room = review_room(notifier, id);
        if (room)
            subscriptions_forget(room);
    }
    if (!store->commit(store->self))
        return false;
    notifier->released_up_to = later(id, notifier->released_up_to);
    notifier->released_all = id == 0;
    if (id != 0)
        step_again_in(notifier, id < 0 ? STORAGE_RETRY : HURRIED_STEP_INTERVAL);
    return true;
}

static void write_message(struct tick *tick, const struct room *room, struct attempt *attempt)
{
    const struct subscription *subscription = &attempt->subscription;
    /* By the link that the device knows, under which its browser keeps the token. */
    uint64_t code = roster_device(room->model.people.roster, subscription->device)->code;
    notification_write(&room->model, subscription, code == PRESENT_CODE ? room->codes.play : code,
                       tick_writer(tick));
    struct blob payload = tick_blob(tick);
    assert(payload.length <= sizeof attempt->push.payload);
    memcpy(attempt->push.payload, payload.text, payload.length);
    attempt->push.length = payload.length;

    /* The service sees the topic, so it must say nothing of the room. */
    const int64_t topic[] = {subscription->room_id, subscription->key};
    memcpy(attempt->push.topic, digest_of(topic, sizeof topic).bytes, PUSH_TOPIC_SIZE);
}

/* NULL if it is not to be sent now, which its row then says. */
static struct attempt *prepare(struct notifier *notifier, struct subscription due)
{
    struct tick *tick = notifier->tick;
    const struct subscription_port *store = &tick->ports.store.subscriptions;
    struct attempt attempt = {0};
    struct room *room = review_room(notifier, due.room_id);
    const struct subscriber *subscriber = room ? subscriptions_find(room, due.key) : NULL;
    if (room && (!subscriber || !notification_pending(&subscriber->saved.notification) ||
                 subscriber->saved.notification.held)) {
        subscriptions_forget(room);
        return NULL;
    }
    if (!room || !store->read_target(store->self, &due, &attempt.push.target)) {
        count_failure(&due.notification, tick->clock.date);
        write_through(notifier, &due, store->save);
        return NULL;
    }

    attempt.subscription = due = subscriber->saved;
    subscriptions_forget(room);
    int64_t wait =
        tick->config.rate_limits ? send_budget_take(&notifier->budget, &due, tick->clock.now) : 0;
    if (wait > 0) {
        due.notification.due_at = tick->clock.date + wait;
        store->save(store->self, &due);
        return NULL;
    }
    write_message(tick, room, &attempt);
    return memory_copy(&attempt, sizeof attempt);
}

static bool is_under_way(struct attempt *const places[PUSHES_AT_ONCE],
                         const struct subscription *subscription)
{
    for (int i = 0; i < PUSHES_AT_ONCE; i++)
        if (places[i] && places[i]->subscription.room_id == subscription->room_id &&
            places[i]->subscription.key == subscription->key)
            return true;
    return false;
}

static struct attempt **free_place(struct attempt *places[PUSHES_AT_ONCE])
{
    for (int i = 0; i < PUSHES_AT_ONCE; i++)
        if (!places[i])
            return &places[i];
    return NULL;
}

static bool start_due(struct notifier *notifier, int service)
{
    struct tick *tick = notifier->tick;
    const struct store_port *store = &tick->ports.store;
    struct attempt **places = notifier->attempts[service];
    struct subscription pending[PUSHES_AT_ONCE];
    int count =
        store->subscriptions.pending(store->subscriptions.self, service, pending, PUSHES_AT_ONCE);
    if (count < 0)
        step_again_in(notifier, STORAGE_RETRY);

    struct attempt **place;
    for (int i = 0; i < count && (place = free_place(places)); i++) {
        if (is_under_way(places, &pending[i]))
            continue;
        int64_t wait = pending[i].notification.due_at - tick->clock.date;
        /* Nothing is put off for more than a day, so a longer wait is a clock that was set back. */
        if (wait > 0 && wait <= DAY) {
            step_again_in(notifier, wait);
        } else if ((*place = prepare(notifier, pending[i]))) {
            notifier->under_way++;
            tick->ports.push.send(tick->ports.push.self, &(*place)->push);
        } else {
            step_again_in(notifier, HURRIED_STEP_INTERVAL);
        }
    }
    return store->commit(store->self);
}

bool notifier_step(struct notifier *notifier)
{
    notifier->step_at = NEVER;
    notifier->tick->notifications_due = false;
    bool saved = notifier->released_all || release_held(notifier);
    for (int service = 0; service < PUSH_SERVICES && saved; service++)
        saved = conclude_finished(notifier, notifier->attempts[service]) &&
                start_due(notifier, service);

    /* A review here may have made news for a service that the loop had passed. */
    if (!saved || notifier->tick->notifications_due)
        step_again_in(notifier, saved ? HURRIED_STEP_INTERVAL : STORAGE_RETRY);
    notifier->tick->notifications_due = false;
    return saved;
}
