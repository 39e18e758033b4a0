#include "sim/faults.h"

#include <string.h>

#include "base/duration.h"

static void set_faults(struct world *world, bool writes_fail, bool reads_fail)
{
    trace(world, "writes %s, reads %s", writes_fail ? "fail" : "work",
          reads_fail ? "fail" : "work");
    world->writes_fail = writes_fail;
    world->reads_fail = reads_fail;
    fake_store_fail_writes(world->store, writes_fail);
    fake_store_fail_reads(world->store, reads_fail);
}

void mend_store(struct world *world)
{
    if (world->writes_fail || world->reads_fail)
        set_faults(world, false, false);
}

static void replace_deleted_room(struct world *world, struct party *party)
{
    require(world, party_may_expire(world, party), "a room is kept for its time");
    for (int i = 0; i < TABS_PER_PARTY; i++)
        require(world, !party->tabs[i].client, "a room is not deleted under a visitor");
    mend_store(world);
    party_open(world, party);
}

void arrive(struct world *world, struct tab *tab)
{
    const struct tab *other = &tab->party->tabs[pick(world, TABS_PER_PARTY)];
    tab->watch_only = one_in(world, 8);
    if (one_in(world, 10))
        tab->token[0] = '\0';
    else if (one_in(world, 10))
        memmove(tab->token, other->token, sizeof tab->token);

    const char *refusal = tab_open(world, tab);
    if (refusal && strcmp(refusal, "unknown_room") == 0)
        replace_deleted_room(world, tab->party);
    else
        require(world, !refusal || world->reads_fail || world->writes_fail, "a link works");
}

static void close_tabs(struct world *world, struct party *party)
{
    for (int i = 0; i < TABS_PER_PARTY; i++)
        tab_close(world, &party->tabs[i]);
}

void pass_time(struct world *world)
{
    int64_t span = one_in(world, 8) ? 100 * SECOND : 2 * SECOND;
    if (one_in(world, 80))
        span = 3 * HOUR;
    else if (one_in(world, 400))
        span = 20 * DAY;
    world->now += span * pick(world, 1000) / 1000;
}

/* Requests that are queued and jobs that are running are lost with the process. */
static void restart(struct world *world, bool cleanly)
{
    tally(world, cleanly ? "restarts" : "crashes");
    trace(world, cleanly ? "restart" : "crash");
    if (cleanly)
        require(world, hub_save(world->hub, world->now) || world->writes_fail || world->reads_fail,
                "a clean stop saves");
    for (int i = 0; i < PARTIES; i++)
        close_tabs(world, &world->parties[i]);
    hub_destroy(world->hub);

    struct fake_store *left = fake_store_clone(world->store);
    fake_store_destroy(world->store);
    world->store = left;
    pass_time(world);
    /* A server's clock never runs backwards, but the next server's may start behind it. */
    if (one_in(world, 8))
        world->now -= 2 * MINUTE;
    set_faults(world, world->writes_fail, false);
    world_start_hub(world);
}

void tempt_fate(struct world *world)
{
    if (one_in(world, 6))
        mend_store(world);
    if (one_in(world, 120)) {
        tally(world, "outages");
        set_faults(world, !one_in(world, 5), one_in(world, 3));
    }
    if (one_in(world, 300))
        close_tabs(world, &world->parties[pick(world, PARTIES)]);
    if (one_in(world, 250))
        restart(world, one_in(world, 3));
}
