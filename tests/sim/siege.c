#include "sim/siege.h"

#include "sim/elders.h"
#include "sim/faults.h"
#include "sim/json.h"

struct siege {
    struct world *world;
    struct party *party;
    struct tab *guest, *puppet;
};

static bool ask_about(const struct siege *siege, struct tab *tab, const char *type, int seat)
{
    return tab_ask(siege->world, tab, json_pack("{ss si}", "type", type, "seat", seat));
}

static bool sit(const struct siege *siege, struct tab *tab)
{
    return tab_ask(siege->world, tab, json_pack("{ss ss}", "type", "sit", "name", "Guest"));
}

static void rename_seat(const struct siege *siege, struct tab *tab, int seat)
{
    tab_ask(siege->world, tab,
            json_pack("{ss si ss}", "type", "rename", "seat", seat, "name", "Mine"));
}

static void come(const struct siege *siege, struct tab *tab, bool as_stranger)
{
    party_look_up(siege->world, siege->party);
    tab_close(siege->world, tab);
    tab->watch_only = false;
    tab->browser = &siege->party->browsers[tab - siege->party->tabs];
    if (as_stranger)
        party_replace_browser(siege->world, siege->party, tab->browser);
    tab_open(siege->world, tab, siege->party->code);
    world_settle(siege->world);
}

/* A person's seat that is not the guest's, or NO_SEAT. */
static int victim(const struct siege *siege)
{
    const json_t *seats = seats_of(siege->guest->view);
    size_t first = (size_t)pick(siege->world, MAX_SEATS);
    for (size_t i = 0; i < json_array_size(seats); i++) {
        const json_t *seat = json_array_get(seats, (first + i) % json_array_size(seats));
        if (!flag_at(seat, "computer") && !has_number(siege->guest->seats, number_at(seat, "seat")))
            return number_at(seat, "seat");
    }
    return NO_SEAT;
}

static void get_in(const struct siege *siege)
{
    come(siege, siege->guest, !one_in(siege->world, 3));
    if (json_array_size(siege->guest->seats) > 0 ||
        (one_in(siege->world, 3) && sit(siege, siege->guest)))
        return;
    int seat = victim(siege);
    ask_about(siege, siege->guest, "claim", seat);
    siege->world->now += CLAIM_WAIT;
    world_settle(siege->world);
    rename_seat(siege, siege->guest, seat);
}

/* So the first elder leaves with a link that they have been given, and have never come by. */
static void clear_the_room(const struct siege *siege)
{
    struct tab *elder = &siege->party->tabs[0];
    come(siege, elder, false);
    json_t *drop = json_array();
    for (size_t i = 0; i < json_array_size(seats_of(elder->view)); i++) {
        int seat = number_at(json_array_get(seats_of(elder->view), i), "seat");
        if (!is_elders_seat(siege->party, seat))
            json_array_append_new(drop, json_integer(seat));
    }
    tab_ask(siege->world, elder, json_pack("{ss so}", "type", "relink", "drop", drop));
}

static void cause_a_loss(const struct siege *siege)
{
    struct world *world = siege->world;
    come(siege, siege->puppet, true);
    int seat = victim(siege);
    if (seat != NO_SEAT && one_in(world, 2)) {
        ask_about(siege, siege->puppet, "claim", seat);
        ask_about(siege, siege->guest, "approve", seat);
        rename_seat(siege, siege->puppet, seat);
        if (one_in(world, 2))
            ask_about(siege, siege->puppet, "leave", seat);
        return;
    }
    sit(siege, siege->puppet);
    seat = victim(siege);
    if (ask_about(siege, siege->guest, "remove", seat))
        ask_about(siege, siege->puppet, "remove", seat);
}

void besiege(struct world *world, struct party *party)
{
    const struct siege siege = {world, party, &party->tabs[TABS_PER_PARTY - 1],
                                &party->tabs[TABS_PER_PARTY - 2]};
    mend_store(world);
    world_settle(world);
    if (party_look_up(world, party) && one_in(world, 2))
        clear_the_room(&siege);
    party_close_tabs(world, party);
    world_settle(world);
    world->now += one_in(world, 2) ? 2 * HOUR : SECOND;
    world_settle(world);
    if (!party_look_up(world, party))
        return;

    tally(world, "sieges");
    get_in(&siege);
    tab_ask(world, siege.guest, json_pack("{ss sb}", "type", "lock", "locked", false));
    for (int i = one_in(world, 3) ? 2 * MAX_LOSSES : 4 * pick(world, 2); i > 0 && siege.guest->view;
         i--) {
        cause_a_loss(&siege);
        if (one_in(world, 30))
            upset_date(world);
    }
    for (int i = pick(world, 3 * RECENT_CODES); i > 0; i--)
        if (tab_ask(world, siege.guest, json_pack("{ss}", "type", "relink")) && one_in(world, 4))
            come(&siege, siege.guest, false);
    tab_ask(world, siege.guest, json_pack("{ss sb}", "type", "lock", "locked", one_in(world, 2)));
    audit_elders(world, party);
}
