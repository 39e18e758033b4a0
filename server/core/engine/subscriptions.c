#include "core/engine/subscriptions.h"

#include <stdlib.h>

#include "core/limits.h"

static struct subscriber *append(struct room *room, const struct subscription *subscription)
{
    int count = room->subscriptions ? room->subscriptions->count : 0;
    size_t size = sizeof(struct subscriptions) + (size_t)(count + 1) * sizeof(struct subscriber);
    struct subscriptions *all = room->subscriptions = memory_resize(room->subscriptions, size);
    all->actor = NO_DEVICE;
    all->count = count + 1;
    all->items[count] =
        (struct subscriber){*subscription, presence_awaits(&room->model, subscription->device)};
    return &all->items[count];
}

bool subscriptions_load(struct tick *tick, struct room *room)
{
    if (room->subscriptions_loaded || !tick->ports.push.send)
        return true;
    const struct subscription_port *store = &tick->ports.store.subscriptions;
    struct subscription found[MAX_ROOM_SUBSCRIPTIONS];
    int count = store->of_room(store->self, room->id, found, COUNT_OF(found));
    for (int i = 0; i < count; i++)
        append(room, &found[i]);
    return room->subscriptions_loaded = count >= 0;
}

void subscriptions_forget(struct room *room)
{
    free(room->subscriptions);
    room->subscriptions = NULL;
    room->subscriptions_loaded = false;
}

struct subscriber *subscriptions_find(const struct room *room, int64_t key)
{
    FOR_EACH_SUBSCRIBER (subscriber, room)
        if (subscriber->saved.key == key)
            return subscriber;
    return NULL;
}

void subscriptions_put(struct tick *tick, struct room *room,
                       const struct subscription *subscription, const struct push_target *target)
{
    struct subscriber *known = subscriptions_find(room, subscription->key);
    if (known)
        known->saved = *subscription;
    else
        append(room, subscription);
    const struct subscription_port *store = &tick->ports.store.subscriptions;
    store->put(store->self, subscription, target);
}

void subscriptions_save(struct tick *tick, const struct subscription *subscription)
{
    const struct subscription_port *store = &tick->ports.store.subscriptions;
    store->save(store->self, subscription);
    if (notification_pending(&subscription->notification) && !subscription->notification.held)
        tick->notifications_due = true;
}

void subscriptions_remove(struct tick *tick, struct room *room, struct subscriber *subscriber)
{
    const struct subscription_port *store = &tick->ports.store.subscriptions;
    store->remove(store->self, &subscriber->saved);
    *subscriber = room->subscriptions->items[--room->subscriptions->count];
    if (room->subscriptions->count == 0) {
        free(room->subscriptions);
        room->subscriptions = NULL;
    }
}

void subscriptions_remove_all(struct tick *tick, struct room *room)
{
    const struct subscription_port *store = &tick->ports.store.subscriptions;
    store->remove_of_room(store->self, room->id);
    subscriptions_forget(room);
}

static bool is_online(const struct room *room, int device)
{
    const struct seat *seat = people_first_seat_of(&room->model.people, device);
    return seat && seat->live.online;
}

static void drop_news(struct tick *tick, struct subscription *subscription)
{
    subscription->notification = (struct notification){0};
    subscriptions_save(tick, subscription);
}

static void add_news(struct tick *tick, const struct room *room, struct subscription *subscription,
                     bool turn, enum ending_news ending)
{
    const struct notification *old = &subscription->notification;
    subscription->sequence++;
    subscription->notification = (struct notification){
        .turn = turn || old->turn,
        .ending = ending != NEWS_NONE ? ending : old->ending,
        .held = is_online(room, subscription->device),
        .due_at = later(tick->clock.date, subscription->quiet_until),
    };
    subscriptions_save(tick, subscription);
}

void subscriptions_note_action(struct tick *tick, struct room *room, int device)
{
    FOR_EACH_SUBSCRIBER (subscriber, room) {
        room->subscriptions->actor = device;
        if (subscriber->saved.device == device &&
            notification_pending(&subscriber->saved.notification))
            drop_news(tick, &subscriber->saved);
    }
}

/* The best news among the device's seats that played. */
static enum ending_news ending_for(const struct model *model, int device)
{
    const struct round *round = &model->round;
    enum ending_news best = NEWS_NONE;
    FOR_EACH_SEAT (seat, &model->people) {
        if (!seat_held_by(seat, device) || round_standing(round, seat->number) == STANDING_OUT)
            continue;
        enum ending_news news = round_won(round, seat->number) ? NEWS_ROUND_WON : NEWS_ROUND_OVER;
        if (round->champion != NO_SEAT)
            news = round->champion == seat->number ? NEWS_MATCH_WON : NEWS_MATCH_OVER;
        best = news > best ? news : best;
    }
    return best;
}

void subscriptions_note_ending(struct tick *tick, struct room *room)
{
    FOR_EACH_SUBSCRIBER (subscriber, room) {
        enum ending_news ending = ending_for(&room->model, subscriber->saved.device);
        /* The next round may follow at once, and waiting in it is news again. */
        subscriber->awaited = false;
        if (ending != NEWS_NONE && subscriber->saved.device != room->subscriptions->actor)
            add_news(tick, room, &subscriber->saved, false, ending);
    }
}

static void review(struct tick *tick, const struct room *room, struct subscriber *subscriber)
{
    struct subscription *subscription = &subscriber->saved;
    struct notification *notification = &subscription->notification;
    bool online = is_online(room, subscription->device);
    bool awaited = presence_awaits(&room->model, subscription->device);

    if (notification_pending(notification) && !notification->held && online) {
        drop_news(tick, subscription); /* the person has come back */
    } else if ((notification->held && !online) || (notification->turn && !awaited)) {
        notification->turn &= awaited;
        notification->held &= online && notification_pending(notification);
        subscriptions_save(tick, subscription);
    }
    if (awaited && !subscriber->awaited)
        add_news(tick, room, subscription, true, NEWS_NONE);
    subscriber->awaited = awaited;
}

/* A notification holds a link, which must be one that the device has and that still works. */
static bool is_entitled(const struct people *people, int id)
{
    const struct device *device = roster_device(people->roster, id);
    return people_first_seat_of(people, id) && roster_link_works(people->roster, device);
}

void subscriptions_review(struct tick *tick, struct room *room)
{
    for (int i = room->subscriptions ? room->subscriptions->count : 0;
         room->subscriptions && i-- > 0;) {
        struct subscriber *subscriber = &room->subscriptions->items[i];
        room->subscriptions->actor = NO_DEVICE;
        if (is_entitled(&room->model.people, subscriber->saved.device))
            review(tick, room, subscriber);
        else
            subscriptions_remove(tick, room, subscriber);
    }
}
