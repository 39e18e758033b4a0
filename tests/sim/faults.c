#include "sim/faults.h"

#include <inttypes.h>
#include <string.h>

#include "base/duration.h"
#include "base/memory.h"
#include "sim/audit.h"
#include "sim/elders.h"
#include "sim/json.h"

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

static uint64_t any_link(struct world *world, const struct tab *tab)
{
    if (tab->watch_only)
        return tab->party->watch_code;
    const uint64_t links[] = {tab->party->code, tab->browser->came_by, tab->browser->told};
    return links[pick(world, COUNT_OF(links))];
}

/* A browser clears its storage more often than its cookies. */
static void forget(struct world *world, struct tab *tab)
{
    if (one_in(world, 12) && !is_elder(tab))
        party_replace_browser(world, tab->party, tab->browser);
    else if (one_in(world, 8) && tab->browser->caller.has_cookie)
        tab->browser->token[0] = '\0';
}

void arrive(struct world *world, struct tab *tab)
{
    struct party *party = tab->party;
    if (!party_look_up(world, party)) {
        audit_kept(world, party);
        mend_store(world);
        party_open(world, party);
        return;
    }
    tab->watch_only = one_in(world, 8);
    tab->browser =
        &party->browsers[one_in(world, 10) ? pick(world, party->size) : tab - party->tabs];
    /* So that the room and the browser agree on the link that was last used. */
    if (is_elder(tab) && world->writes_fail)
        return;
    forget(world, tab);

    uint64_t code = any_link(world, tab);
    const char *refusal = tab_open(world, tab, code);
    bool may_have_ended = code != party->code && !tab->watch_only && !is_elder(tab);
    require(world, !refusal || may_have_ended || world->reads_fail || world->writes_fail,
            "a link works");
    if (is_elder(tab))
        world_settle(world);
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

void upset_date(struct world *world)
{
    static const int64_t errors[] = {0, 0, 0, 2 * MINUTE, 3 * HOUR, 40 * DAY, 19000 * DAY};
    world->date_error = errors[pick(world, COUNT_OF(errors))] * (one_in(world, 2) ? 1 : -1);
    trace(world, "the date is wrong by %" PRId64, world->date_error);
    tally(world, "jumps of the date");
}

static void fall_asleep(struct world *world)
{
    int64_t span = one_in(world, 2) ? HOUR : 100 * DAY;
    trace(world, "the machine sleeps");
    tally(world, "sleeps");
    world->now += span;
    world->slept += span;
}

static struct blob any_rubbish(struct world *world)
{
    static const char *const rubbish[] = {
        "", "{\"revision\":", "[]", "{\"revision\":99999999}",
        "{\"revision\":99999999,\"seat\":0,\"move\":\"roll\",\"value\":0}"};
    const char *text = rubbish[pick(world, COUNT_OF(rubbish))];
    return (struct blob){text, strlen(text)};
}

/* It takes the place of a round that never ended; with any other number, the commit fails. */
static void spoil_past_round(struct world *world, const struct party *party)
{
    struct store_port store = fake_store_port(world->store);
    int number = number_at(party->shown, "round") - 1 - pick(world, 4);
    if (number < 1)
        return;
    store.add_round(store.self, party->id, number, 0, any_rubbish(world));
    if (store.commit(store.self))
        tally(world, "bad past rounds");
}

/* Whether the entry names the party's room. Otherwise it names none. */
static bool spoil_journal(struct world *world, struct party *party)
{
    struct store_port store = fake_store_port(world->store);
    bool names_room = one_in(world, 2) && party_look_up(world, party);
    store.append(store.self, names_room ? party->id : 0, any_rubbish(world));
    require(world, store.commit(store.self), "the journal takes anything");
    tally(world, "bad journal entries");
    return names_room;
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
        party_close_tabs(world, &world->parties[i]);
    hub_destroy(world->hub);

    struct fake_store *left = fake_store_clone(world->store);
    fake_store_destroy(world->store);
    world->store = left;
    int64_t stopped_at = world->now;
    pass_time(world);
    /* A server's clock never runs backwards, but the next server's may start behind it. */
    if (one_in(world, 8))
        world->now -= 2 * MINUTE;
    world->slept += world->now - stopped_at;
    set_faults(world, world->writes_fail, false);

    struct party *party = &world->parties[pick(world, PARTIES)];
    bool damaged = one_in(world, 8) && !world->writes_fail && spoil_journal(world, party);
    world_start_hub(world);
    if (damaged) {
        world->damaged_code = party->code;
        party_open(world, party);
    }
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
        party_close_tabs(world, &world->parties[pick(world, PARTIES)]);
    if (one_in(world, 100))
        upset_date(world);
    if (one_in(world, 400))
        fall_asleep(world);
    if (one_in(world, 100))
        spoil_past_round(world, &world->parties[pick(world, PARTIES)]);
    if (one_in(world, 250))
        restart(world, one_in(world, 3));
}
