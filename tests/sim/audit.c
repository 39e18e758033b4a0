#include "sim/audit.h"

#include <string.h>

#include "sim/json.h"

static void drop_from_each(json_t *array, const char *key)
{
    for (size_t i = 0; i < json_array_size(array); i++)
        json_object_del(json_array_get(array, i), key);
}

/* Without what tells of the message or the moment, rather than of the room. */
static json_t *essence(const json_t *view)
{
    json_t *room = json_deep_copy(view);
    json_object_del(room, "cause");
    drop_from_each(json_object_get(room, "claims"), "granted_in");
    return room;
}

/* Also without what depends on who is connected, and since when. */
static json_t *lasting_part(const json_t *view)
{
    json_t *room = essence(view);
    json_object_del(room, "spectators");
    json_object_del(room, "claims");
    drop_from_each(json_object_get(room, "asks"), "waiting");
    drop_from_each(seats_of(room), "online");
    drop_from_each(seats_of(room), "skippable");
    drop_from_each(seats_of(room), "idle_soon");
    return room;
}

static void require_same(const struct world *world, json_t *part(const json_t *), const json_t *a,
                         const json_t *b, const char *invariant)
{
    if (json_equal(a, b))
        return;
    json_t *first = part(a), *second = part(b);
    if (!json_equal(first, second))
        world_fail(world, invariant, first, second);
    json_decref(first);
    json_decref(second);
}

static void audit_seat(struct world *world, const struct party *party, const json_t *seat)
{
    const struct tab *holder = NULL;
    for (int i = 0; i < TABS_PER_PARTY; i++) {
        const struct tab *tab = &party->tabs[i];
        if (!has_number(tab->seats, number_at(seat, "seat")))
            continue;
        require(world, !holder || strcmp(holder->token, tab->token) == 0,
                "a seat belongs to one device");
        holder = tab;
    }
    if (flag_at(seat, "computer") ? holder != NULL : flag_at(seat, "online") != (holder != NULL))
        world_fail(world, "a seat is online while its device is connected", NULL, seat);
}

void audit_tabs(struct world *world, struct party *party)
{
    const struct tab *witness = party_witness(world, party);
    if (!witness)
        return;
    json_t *view = witness->view;

    int spectators = 0;
    for (int i = 0; i < TABS_PER_PARTY; i++) {
        const struct tab *tab = &party->tabs[i];
        if (!tab->view)
            continue;
        require_same(world, essence, view, tab->view, "everyone sees the same room");
        spectators += json_array_size(tab->seats) == 0;
        for (size_t j = 0; j < json_array_size(tab->seats); j++)
            require(
                world,
                with_seat(seats_of(view), (int)json_integer_value(json_array_get(tab->seats, j))),
                "a device holds only seats that exist");
    }
    if (spectators != number_at(view, "spectators"))
        world_fail(world, "spectators are counted", NULL, view);
    for (size_t i = 0; i < json_array_size(seats_of(view)); i++)
        audit_seat(world, party, json_array_get(seats_of(view), i));

    json_decref(party->shown);
    party->shown = json_incref(view);
}

void audit_sync(struct world *world, struct party *party)
{
    struct tab *tab = party_witness(world, party);
    if (!tab || tab->pending_count > 0)
        return;
    json_t *applied = json_incref(tab->view);
    tab_send(world, tab, json_pack("{ss}", "type", "sync"), false);
    world_answer(world);
    require_same(world, essence, applied, tab->view, "events add up to what `sync` shows");
    json_decref(applied);
    world_settle(world);
}

/* A tab of the second world that stands in for `original`. */
static struct tab *reconnect(struct world *second, const struct world *world,
                             const struct tab *original, const char *token)
{
    struct party *party = &second->parties[original->party - world->parties];
    struct tab *tab = &party->tabs[0];
    tab_close(second, tab);
    *tab = (struct tab){.party = party};
    memcpy(tab->token, token, strlen(token));
    require(world, !tab_open(second, tab), "a room survives a crash");
    world_settle(second);
    return tab;
}

static void audit_recovery(struct world *second, struct world *world, struct party *party)
{
    const struct tab *witness = party_witness(world, party);
    /* A visit is what keeps an old room, and a broken store cannot record one. */
    struct room_info info;
    if (!witness || (party_may_expire(world, party) && !hub_can_save(world->hub) &&
                     refused(hub_find_room(second->hub, party->code, &info))))
        return;
    require_same(world, lasting_part, witness->view, reconnect(second, world, witness, "")->view,
                 "whatever was shown survives a crash");

    /* Only now, since a device's return may change the room. */
    if (json_array_size(witness->seats) > 0)
        require_same(world, json_deep_copy, witness->seats,
                     reconnect(second, world, witness, witness->token)->seats,
                     "a device keeps its seats through a crash");
}

void audit_store(struct world *world)
{
    struct world *second = world_after_crash(world);
    trace(world, "a second hub starts from the store");
    for (int i = 0; i < PARTIES; i++)
        audit_recovery(second, world, &world->parties[i]);
    world_destroy(second);
    trace(world, "the second hub ends");
}
