/* Replacing a room's links, by a player and by the host. */
#include "core/limits.h"
#include "core/plays.h"

static void assert_turned_out(const struct peer *peer)
{
    assert_true(peer->closed);
    assert_string_equal(
        shown(at(json_array_get(peer->heard, json_array_size(peer->heard) - 1), "code")),
        "'unknown_room'");
}

static bool leads_anywhere(uint64_t code)
{
    struct room_info info;
    return !refused(hub_find_room(stage.hub, code, &info));
}

TEST(an_old_link_works_only_for_those_who_have_a_seat)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    struct peer *guest = player("Guest");
    struct peer *onlooker = arrive(stage.code);
    struct peer *watcher = arrive(stage.watch_code);
    go_offline(ben);
    must(ana, "{'type':'relink','drop':[2]}");
    assert_string_equal(types_heard(ana), "welcome state");
    assert_turned_out(guest);
    assert_turned_out(onlooker);
    assert_turned_out(watcher);
    expect(guest->welcome, "code", "missing");
    assert_int_equal(code_told(guest, "watch_code"), stage.watch_code);

    crash(0);
    assert_false(leads_anywhere(stage.watch_code));
    assert_turned_out(arrive(stage.code));
    come_back(ben);
    assert_int_equal(code_told(ben, "code"), code_told(ana, "code"));
    expect(arrive(code_told(ana, "watch_code"))->welcome, "watch_only", "true");
    guest->code = code_told(ana, "code");
    come_back(guest);
    refuses("removed", guest, "{'type':'sit','name':'Guest'}");
    must(ben, "{'type':'sit','name':'Cy'}");
}

TEST(a_refused_relink_changes_nothing)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    refuses("cannot_relink", ben, "{'type':'relink'}");
    refuses("unknown_seat", ana, "{'type':'relink','drop':[1,7]}");
    refuses("bad_request", ana, "{'type':'relink','drop':[1,0]}");
    refuses("bad_request", ana, "{'type':'relink','drop':1}");
    expect(arrive(stage.code)->state, "ranks", "[0,1]");
}

TEST(a_relink_that_cannot_be_saved_leaves_everyone_the_link_that_they_had)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    must(ana, "{'type':'relink'}");
    fake_store_fail_writes(stage.store, true);
    refuses("storage_failed", ana, "{'type':'relink'}");
    fake_store_fail_writes(stage.store, false);
    must(ben, "{'type':'leave','seat':1}");
    assert_string_equal(types_heard(ben), "welcome state");
}

TEST(no_number_of_relinks_ends_the_link_that_a_device_came_by_or_was_given)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    must(ana, "{'type':'relink'}");
    uint64_t first = stage.code, given = stage.code = code_told(ana, "code");
    go_offline(ana);
    struct peer *guest = claim_unattended(0);
    go_offline(guest);
    uint64_t unused = 0;
    for (int i = 0; i < 3 * RECENT_CODES; i++) {
        come_back(guest);
        must(guest, "{'type':'relink'}");
        guest->code = code_told(guest, "code");
        unused = unused ? unused : guest->code;
        go_offline(guest);
    }
    crash(0);
    assert_false(leads_anywhere(unused));
    assert_true(leads_anywhere(first));
    ana->code = given;
    come_back(ana);
    assert_int_equal(code_told(ana, "code"), guest->code);
    must(ana, "{'type':'restore','seat':0}");
}

TEST(a_claim_ends_with_its_link)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    go_offline(player("Ben"));
    must(arrive(stage.code), "{'type':'claim','seat':1}");
    must(ana, "{'type':'relink'}");
    expect(ana->state, "claims", "missing");
}

TEST(after_the_hosts_relink_no_old_link_works_and_no_loss_can_be_undone)
{
    open_room("{'game':'rollem'}");
    struct peer *stolen_phone = player("Ana");
    struct peer *ben = player("Ben");
    go_offline(stolen_phone);
    struct peer *ana = arrive(stage.code);
    must(ana, "{'type':'claim','seat':0}");
    must(ben, "{'type':'approve','seat':0}");
    uint64_t code, watch_code;
    assert_null(hub_relink_room(stage.hub, stage.code, &code, &watch_code).code);
    assert_turned_out(ben);
    crash(0);
    assert_false(leads_anywhere(stage.code) || leads_anywhere(stage.watch_code));

    ben->code = stolen_phone->code = code;
    come_back(ben);
    expect(ben->welcome, "seats", "[1]");
    come_back(stolen_phone);
    refuses("cannot_restore", stolen_phone, "{'type':'restore','seat':0}");
    refuses("cannot_restore", ben, "{'type':'restore','seat':0}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(an_old_link_works_only_for_those_who_have_a_seat),
        STAGED(a_refused_relink_changes_nothing),
        STAGED(a_relink_that_cannot_be_saved_leaves_everyone_the_link_that_they_had),
        STAGED(no_number_of_relinks_ends_the_link_that_a_device_came_by_or_was_given),
        STAGED(a_claim_ends_with_its_link),
        STAGED(after_the_hosts_relink_no_old_link_works_and_no_loss_can_be_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
