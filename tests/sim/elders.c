#include "sim/elders.h"

#include <stdio.h>

#include "sim/json.h"
#include "sim/ledger.h"

enum { NAME_SIZE = 24 };

static const char *name_of(int index, char name[static NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "Elder %d", index);
    return name;
}

static void visit(struct world *world, struct tab *tab, uint64_t code)
{
    tab_open(world, tab, code);
    world_settle(world);
}

static void sit(struct world *world, struct tab *tab, const char *name)
{
    require(world, tab_ask(world, tab, json_pack("{ss ss}", "type", "sit", "name", name)),
            "a new room has a seat");
}

void elders_sit_down(struct world *world, struct party *party)
{
    party->size = TABS_PER_PARTY;
    party->elder_count = 1 + pick(world, MAX_ELDERS);
    /* Whoever opened the room was there first, even if a guest is quicker to sit. */
    int next_seat = 0;
    if (party->elder_count == 1 && party->browsers[0].caller.has_cookie && one_in(world, 2)) {
        visit(world, &party->tabs[1], party->code);
        sit(world, &party->tabs[1], "Quick");
        next_seat++;
    }
    for (int elder = 0; elder < party->elder_count; elder++) {
        visit(world, &party->tabs[elder], party->code);
        for (int seats = next_seat == 0 && one_in(world, 2) ? 2 : 1; seats > 0; seats--) {
            char name[NAME_SIZE];
            sit(world, &party->tabs[elder], name_of(party->elder_seat_count, name));
            party->elder_seats[party->elder_seat_count++] = (struct elder_seat){next_seat++, elder};
        }
    }
    json_decref(party->shown);
    party->shown = json_incref(party->tabs[0].view);
}

bool is_elder(const struct tab *tab)
{
    return tab->browser - tab->party->browsers < tab->party->elder_count;
}

bool is_elders_seat(const struct party *party, int seat)
{
    for (int i = 0; i < party->elder_seat_count; i++)
        if (party->elder_seats[i].number == seat)
            return true;
    return false;
}

bool elder_would_send(const struct party *party, const json_t *request)
{
    for (int i = 0; i < party->elder_seat_count; i++)
        if (has_number(json_object_get(request, "drop"), party->elder_seats[i].number))
            return false;
    const char *type = text_at(request, "type");
    if (IS_AMONG(type, "leave", "offer", "rename", "approve", "remove"))
        return !is_elders_seat(party, number_at(request, "seat"));
    return !IS_AMONG(type, "hello", "sit", "claim", "redeem");
}

static struct tab *come_back(struct world *copy, struct party *party, int elder)
{
    struct tab *tab = &party->tabs[elder];
    struct browser *browser = tab->browser;
    if (browser->caller.has_cookie && one_in(copy, 2))
        browser->token[0] = '\0';
    struct room_info info;
    bool both_lead_here = !refused(hub_find_room(copy->hub, browser->came_by, &info)) &&
                          !refused(hub_find_room(copy->hub, browser->told, &info));
    visit(copy, tab, one_in(copy, 2) ? browser->came_by : browser->told);
    require(copy, both_lead_here && tab->view, "an elder's last link leads to the room");

    for (int i = 0; i < party->elder_seat_count; i++) {
        int seat = party->elder_seats[i].number;
        if (party->elder_seats[i].elder != elder || has_number(tab->seats, seat))
            continue;
        tab_ask(copy, tab, json_pack("{ss si}", "type", "restore", "seat", seat));
        require(copy, has_number(tab->seats, seat), "an elder gets their seat back");
        tally(copy, "elders' seats taken back");
    }
    return tab;
}

void audit_elders(struct world *world, struct party *party)
{
    if (!party->elder_count || party_may_expire(world, party))
        return;
    struct world *copy = world_after_crash(world);
    party = &copy->parties[party - world->parties];
    int first = pick(copy, party->elder_count);
    const json_t *view = NULL;
    for (int i = 0; i < party->elder_count; i++)
        view = come_back(copy, party, (first + i) % party->elder_count)->view;

    for (int i = 0; i < party->elder_seat_count; i++) {
        struct elder_seat seat = party->elder_seats[i];
        char name[NAME_SIZE];
        const json_t *ranked = json_array_get(json_object_get(view, "ranks"), (size_t)i);
        require(copy, has_number(party->tabs[seat.elder].seats, seat.number),
                "elders do not displace each other");
        if (!says(with_seat(seats_of(view), seat.number), "name", name_of(i, name)))
            world_fail(copy, "an elder gets their name back", NULL, view);
        if (json_integer_value(ranked) != seat.number)
            world_fail(copy, "an elder gets their rank back", NULL, view);
    }
    check_points(copy, party, view);
    world_destroy(copy);
}
