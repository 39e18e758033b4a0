#include <string.h>

#include "core/plays.h"

static const char *lookup_error(uint64_t code)
{
    struct room_info info;
    const char *error = hub_find_room(stage.hub, code, &info).code;
    return error ? error : "none";
}

TEST(a_turn_that_cannot_be_saved_refuses_its_changes_and_answers_the_rest)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *guest = arrive(stage.code);
    json_t *before = json_incref(fresh(ana));

    fake_store_fail_writes(stage.store, true);
    json_array_clear(ana->heard);
    post(ana, "{'type':'ping'}");
    post(ana, "{'type':'roll','seat':0}");
    post(ana, "{'type':'sync'}");
    refuses("storage_failed", guest, "{'type':'sit','name':'Ben'}");
    assert_string_equal(types_heard(ana), "pong error state");
    assert_true(json_equal(ana->state, before));
    assert_false(hub_can_save(stage.hub));
    json_decref(before);

    pass_time(MINUTE);
    assert_false(hub_can_save(stage.hub));
    fake_store_fail_writes(stage.store, false);
    pass_time(SECOND);
    assert_true(hub_can_save(stage.hub));
    must(guest, "{'type':'sit','name':'Ben'}");
    expect(guest->welcome, "seats", "[1]");
}

TEST(a_computer_waits_out_a_failing_disk)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    must(ana, "{'type':'add_computer','level':'easy'}");
    fake_store_fail_writes(stage.store, true);
    pass_time(MINUTE);
    expect(board_of(ana, 1), "rolls", "0");
    assert_in_range(stage.jobs_started, 1, 61);
    fake_store_fail_writes(stage.store, false);
    pass_time(2 * SECOND);
    assert_true(int_at(board_of(ana, 1), "rolls") > 0);
}

TEST(a_crash_loses_nothing_wherever_the_snapshot_stands)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    for (int round = 1; round <= 10; round++) {
        must(ana, "{'type':'roll','seat':0}");
        pass_time(13 * SECOND * round);
        json_t *before = json_incref(fresh(ana));
        crash(0);
        come_back(ana);
        assert_true(json_equal(fresh(ana), before));
        json_decref(before);
        finish_board(ana, 0);
        must(ana, "{'type':'again'}");
    }
}

TEST(the_journal_is_trimmed_behind_the_snapshots)
{
    open_room("{'game':'rollem'}");
    finish_board(player("Ana"), 0);
    assert_true(fake_store_journal_length(stage.store) > 3);
    pass_time(2 * MINUTE);
    assert_int_equal(fake_store_journal_length(stage.store), 1);
    assert_true(hub_save(stage.hub, stage.now));
    assert_int_equal(fake_store_journal_length(stage.store), 0);
}

TEST(idle_rooms_are_deleted_after_a_year_or_a_day_if_nobody_sat)
{
    open_room("{'game':'rollem'}");
    uint64_t unused = stage.code;
    open_room("{'game':'rollem'}");
    uint64_t played = stage.code;
    go_offline(player("Ana"));
    open_room("{'game':'rollem'}");
    arrive(stage.code);

    pass_time(23 * HOUR);
    assert_int_equal(hub_stats(stage.hub).stored_rooms, 3);
    pass_time(2 * HOUR);
    assert_string_equal(lookup_error(unused), "unknown_room");
    pass_time(363 * DAY);
    assert_int_equal(hub_stats(stage.hub).stored_rooms, 2);
    pass_time(2 * DAY);
    assert_string_equal(lookup_error(played), "unknown_room");
    assert_string_equal(lookup_error(stage.code), "none");
}

TEST(a_room_that_cannot_be_read_is_not_called_unknown)
{
    open_room("{'game':'niya'}");
    fake_store_fail_reads(stage.store, true);
    assert_string_equal(lookup_error(stage.code), "storage_failed");
}

TEST(the_state_does_not_grow_with_the_rounds_played)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    size_t first = strlen(shown(fresh(ana)));
    for (int round = 1; round < 100; round++) {
        finish_board(ana, 0);
        must(ana, "{'type':'again'}");
    }
    assert_int_equal(strlen(shown(fresh(ana))), first + strlen("00"));
}

TEST(a_player_who_returns_while_the_disk_fails_still_dismisses_the_stand_in)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    go_offline(ben);
    pass_time(30 * SECOND);
    must(ana, "{'type':'stand_in','seat':1}");
    fake_store_fail_writes(stage.store, true);
    come_back(ben);
    pass_time(10 * SECOND);
    fake_store_fail_writes(stage.store, false);
    pass_time(10 * SECOND);
    expect(ben->state, "seats.1.stand_in", "missing");
    expect(board_of(ben, 1), "rolls", "0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_turn_that_cannot_be_saved_refuses_its_changes_and_answers_the_rest),
        STAGED(a_computer_waits_out_a_failing_disk),
        STAGED(a_crash_loses_nothing_wherever_the_snapshot_stands),
        STAGED(the_journal_is_trimmed_behind_the_snapshots),
        STAGED(idle_rooms_are_deleted_after_a_year_or_a_day_if_nobody_sat),
        STAGED(a_room_that_cannot_be_read_is_not_called_unknown),
        STAGED(the_state_does_not_grow_with_the_rounds_played),
        STAGED(a_player_who_returns_while_the_disk_fails_still_dismisses_the_stand_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
