#include "sim/party.h"

#include "base/duration.h"
#include "sim/elders.h"
#include "sim/json.h"
#include "sim/requests.h"
#include "support/new_room.h"

enum { ADDRESSES = 4 };

void party_close_tabs(struct world *world, struct party *party)
{
    for (int i = 0; i < TABS_PER_PARTY; i++)
        tab_close(world, &party->tabs[i]);
}

void party_clear(struct world *world, struct party *party)
{
    party_close_tabs(world, party);
    json_decref(party->shown);
    json_decref(party->dice);
    json_decref(party->results);
    *party = (struct party){0};
}

void party_replace_browser(struct world *world, struct party *party, struct browser *browser)
{
    for (int i = 0; i < TABS_PER_PARTY; i++)
        if (party->tabs[i].browser == browser)
            tab_close(world, &party->tabs[i]);
    uint64_t cookie = rng_next(&world->rng);
    *browser = (struct browser){
        .caller = {(uint64_t)pick(world, ADDRESSES), !one_in(world, 4),
                   digest_of(&cookie, sizeof cookie)},
        .came_by = party->code,
        .told = party->code,
    };
}

static int64_t id_of(struct world *world, uint64_t code)
{
    struct store_port store = fake_store_port(world->store);
    struct stored_room stored;
    require(world, store.find_room(store.self, code, &stored) == LOOKUP_FOUND,
            "a new room is saved");
    return stored.id;
}

void party_open(struct world *world, struct party *party)
{
    party_clear(world, party);
    party->dice = json_object();
    party->results = json_object();
    party->used_at = world_awake_time(world);
    party->size = 1 + pick(world, TABS_PER_PARTY);
    for (int i = 0; i < TABS_PER_PARTY; i++) {
        party->tabs[i] = (struct tab){.party = party, .browser = &party->browsers[i]};
        party_replace_browser(world, party, &party->browsers[i]);
    }

    json_t *request = room_request(world);
    struct new_room room =
        create_room_now(world->hub, request, &party->browsers[0].caller, world->now);
    json_decref(request);
    require(world, !refused(room.refusal), "a room can be created");
    party->id = id_of(world, room.code);
    party_look_up(world, party);
    for (int i = 0; i < TABS_PER_PARTY; i++)
        party->browsers[i].came_by = party->browsers[i].told = party->code;
    tally(world, "rooms");
    if (one_in(world, 3))
        elders_sit_down(world, party);
}

bool party_look_up(struct world *world, struct party *party)
{
    struct store_port store = fake_store_port(world->store);
    struct stored_room stored;
    fake_store_fail_reads(world->store, false);
    bool found = store.load_room(store.self, party->id, &stored) == LOOKUP_FOUND;
    fake_store_fail_reads(world->store, world->reads_fail);
    if (found) {
        party->code = stored.code;
        party->watch_code = stored.watch_code;
    }
    return found;
}

bool party_may_expire(const struct world *world, const struct party *party)
{
    bool seated = json_array_size(seats_of(party->shown)) > 0;
    return world_awake_time(world) - party->used_at >=
           (seated ? world->config.keep_rooms : DAY) - HOUR;
}

struct tab *party_witness(struct world *world, struct party *party)
{
    int first = pick(world, TABS_PER_PARTY);
    for (int i = 0; i < TABS_PER_PARTY; i++) {
        struct tab *tab = &party->tabs[(first + i) % TABS_PER_PARTY];
        if (tab->view)
            return tab;
    }
    return NULL;
}
