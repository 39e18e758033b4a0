#include <string.h>

#include "core/limits.h"
#include "core/plays.h"

/* How many of them were accepted. */
static int repeat(struct peer *peer, int times, const char *request)
{
    int accepted = 0;
    for (int i = 0; i < times; i++)
        accepted += strcmp(ask(peer, "%s", request), "accepted") == 0;
    return accepted;
}

static struct peer *another_tab(const struct peer *first)
{
    struct peer *tab = arrive(stage.code);
    ask(tab, "{'type':'hello','token':'%s'}", first->token);
    return tab;
}

TEST(a_device_has_one_allowance_of_changes_however_many_sockets)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *pest = player("Pest");
    pass_time(MINUTE);
    assert_int_equal(repeat(pest, 150, "{'type':'resume'}"), 150);
    assert_int_equal(repeat(another_tab(pest), 150, "{'type':'resume'}"), 50);
    must(pest, "{'type':'roll','seat':1}");
    must(ana, "{'type':'remove','seat':1}");
    pest = arrive(stage.code);
    refuses("rate_limited", pest, "{'type':'sit','name':'Pest'}");
    pass_time(SECOND);
    must(pest, "{'type':'sit','name':'Pest'}");
    assert_int_equal(repeat(pest, 150, "{'type':'resume'}"), 9);
}

TEST(a_device_has_16_sockets_at_most)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    for (int sockets = 2; sockets <= 16; sockets++)
        expect(another_tab(ana)->welcome, "seats", "[0]");
    expect(another_tab(ana)->heard, "0.code", "'too_many_connections'");
}

TEST(onlookers_who_change_nothing_cannot_keep_anyone_from_sitting)
{
    open_room("{'game':'rollem'}");
    assert_int_equal(repeat(arrive(stage.watch_code), 250, "{'type':'hello'}"), 250);
    struct peer *visitor = arrive(stage.code);
    assert_int_equal(repeat(visitor, 250, "{'type':'hello'}"), 250);
    assert_int_equal(repeat(visitor, 250, "{'type':'sit','name':''}"), 0);
    expect(player("Ana")->welcome, "seats", "[0]");
}

TEST(switching_between_a_seat_and_watching_is_limited)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    pass_time(MINUTE);
    for (int i = 0; i < 200; i++) {
        must(ana, "{'type':'hello'}");
        must(ana, "{'type':'hello','token':'%s'}", ana->token);
    }
    refuses("rate_limited", ana, "{'type':'hello'}");
}

TEST(a_tick_holds_only_so_many_answers_and_the_rest_follow_in_order)
{
    enum { SYNCS = 3000, LONG_NAME_SIZE = 200 };
    static const char FAMILY[] = "👨‍👩‍👧‍👦";
    stage.config.rate_limits = false;
    crash(0);
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    char name[LONG_NAME_SIZE] = "";
    for (char *end = name; end + strlen(FAMILY) < name + sizeof name;)
        end = stpcpy(end, FAMILY);
    for (int seat = 1; seat < 8; seat++)
        must(ana, "{'type':'sit','name':'%s'}", name);
    json_array_clear(ana->heard);
    for (int i = 0; i < SYNCS; i++)
        post(ana, "{'type':'sync','id':%d}", i);
    hub_tick(stage.hub, stage.now);
    assert_in_range(json_array_size(ana->heard) * ana->last_message->length, MAX_TICK_OUTPUT / 2,
                    MAX_TICK_OUTPUT + MAX_TICK_OUTPUT / 10);
    assert_true(json_array_size(ana->heard) < SYNCS);

    while (hub_next_tick(stage.hub) <= stage.now)
        hub_tick(stage.hub, stage.now);
    assert_int_equal(json_array_size(ana->heard), SYNCS);
    for (int i = 0; i < SYNCS; i++)
        assert_int_equal(int_at(json_array_get(ana->heard, (size_t)i), "id"), i);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_device_has_one_allowance_of_changes_however_many_sockets),
        STAGED(a_device_has_16_sockets_at_most),
        STAGED(onlookers_who_change_nothing_cannot_keep_anyone_from_sitting),
        STAGED(switching_between_a_seat_and_watching_is_limited),
        STAGED(a_tick_holds_only_so_many_answers_and_the_rest_follow_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
