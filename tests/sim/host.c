#include "sim/host.h"

#include "sim/faults.h"

static void require_shut(struct world *world, struct party *party)
{
    for (int i = 0; i < TABS_PER_PARTY; i++) {
        struct room_info info;
        const struct browser *browser = &party->browsers[i];
        require(world, !party->tabs[i].view || party->tabs[i].shut,
                "the host's command turns everyone out at once");
        require(world,
                refused(hub_find_room(world->hub, browser->came_by, &info)) &&
                    refused(hub_find_room(world->hub, browser->told, &info)),
                "after the host's command no old link works");
    }
}

void host_steps_in(struct world *world, struct party *party)
{
    if (!party_look_up(world, party))
        return;
    bool deletes = one_in(world, 4);
    uint64_t code = one_in(world, 2) ? party->code : party->watch_code, play_code, watch_code;
    trace(world, "the host %s room %d", deletes ? "deletes" : "relinks",
          (int)(party - world->parties));
    world->host_acts = true;
    struct refusal refusal = deletes ? hub_delete_room(world->hub, code)
                                     : hub_relink_room(world->hub, code, &play_code, &watch_code);
    world->host_acts = false;
    if (refused(refusal)) {
        require(world, world->writes_fail || world->reads_fail, "the host's command works");
        return;
    }

    tally(world, deletes ? "deleted by the host" : "relinked by the host");
    require_shut(world, party);
    require(world, party_look_up(world, party) != deletes, "the host's command is saved");
    /* It ends every right to restore. */
    party->elder_count = party->elder_seat_count = 0;
    if (deletes) {
        mend_store(world);
        party_open(world, party);
    }
    world_settle(world);
}
