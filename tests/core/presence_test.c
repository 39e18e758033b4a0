#include "core/plays.h"

TEST(an_offline_player_can_be_skipped_after_30_seconds_and_comes_back)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    finish_board(ana, 0);
    must(ben, "{'type':'roll','seat':1}");
    go_offline(ben);
    pass_time(30 * SECOND - 1);
    refuses("not_skippable", ana, "{'type':'skip','seat':1}");
    pass_time(1);
    expect(ana->state, "seats.1.skippable", "true");

    must(ana, "{'type':'skip','seat':1}");
    expect(ana->state, "winners", "[0]");
    must(ana, "{'type':'again'}");
    expect(ana->state, "seats.1.away", "true");
    assert_null(board_of(ana, 1));
    come_back(ben);
    expect(board_of(ben, 1), "status", "'roll'");
}

TEST(nobody_is_skipped_by_time_alone)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    go_offline(player("Ben"));
    finish_board(ana, 0);
    must(ana, "{'type':'again'}");
    pass_time(DAY);
    expect(board_of(ana, 1), "status", "'roll'");
    expect(ana->state, "seats.1.skippable", "true");
}

TEST(idleness_counts_only_while_others_wait_and_a_move_resets_it)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    pass_time(10 * MINUTE);
    finish_board(ana, 0);
    pass_time(89 * SECOND);
    expect(ana->state, "seats.1.skippable", "missing");
    must(ben, "{'type':'roll','seat':1}");
    pass_time(89 * SECOND);
    expect(ana->state, "seats.1.skippable", "missing");
    pass_time(SECOND);
    expect(ana->state, "seats.1.skippable", "true");
    must(ben, "{'type':'resume'}");
    expect(ana->state, "seats.1.skippable", "true");
}

TEST(reconnecting_does_not_reset_idleness)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    pass_time(MINUTE);
    go_offline(ana);
    come_back(ana);
    pass_time(30 * SECOND);
    expect(ben->state, "seats.0.skippable", "true");
}

TEST(waiting_for_a_shared_device_is_not_idleness)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *phone = player("Ben");
    must(phone, "{'type':'sit','name':'Cy'}");
    finish_board(ana, 0);
    pass_time(5 * MINUTE);
    expect(ana->state, "seats.2.skippable", "missing");
    must(ana, "{'type':'skip','seat':1}");
    pass_time(89 * SECOND);
    expect(board_of(ana, 2), "status", "'roll'");
    expect(ana->state, "seats.2.skippable", "missing");
}

TEST(skipping_someone_who_has_finished_keeps_their_point)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    player("Cy");
    must(ana, "{'type':'resign','seat':0}");
    pass_time(10 * MINUTE);
    expect(ana->state, "seats.1.skippable", "missing");
    must(ana, "{'type':'again'}");
    pass_time(90 * SECOND);
    must(ana, "{'type':'skip','seat':1}");
    expect(ben->state, "view.players", "[0,2]");
    expect(ben->state, "seats.1.score", "1");
}

TEST(an_unanswered_takeback_is_no_way_to_win)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    place_any(ana);
    must(ben, "{'type':'rewind','ply':0}");
    pass_time(10 * MINUTE);
    refuses("not_skippable", ben, "{'type':'skip','seat':0}");
}

TEST(downtime_counts_against_nobody)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    finish_board(ana, 0);
    pass_time(80 * SECOND);
    crash(5 * HOUR);
    come_back(ana);
    pass_time(29 * SECOND);
    expect(ana->state, "seats.1.skippable", "missing");
    expect(ana->state, "seats.1.away", "missing");
    come_back(ben);
    pass_time(60 * SECOND);
    expect(ana->state, "seats.1.skippable", "missing");
}

TEST(a_seat_offline_for_an_hour_is_neither_asked_nor_dealt_in)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    finish_board(ana, 0);
    finish_board(ben, 1);
    go_offline(ana);
    go_offline(ben);
    pass_time(HOUR);
    assert_int_equal(hub_stats(stage.hub).loaded_rooms, 0);

    come_back(ana);
    must(ana, "{'type':'again'}");
    expect(ana->state, "round", "2");
    crash(0);
    come_back(ana);
    assert_null(board_of(ana, 1));
    come_back(ben);
    assert_non_null(board_of(ana, 1));
}

TEST(an_unanswered_change_before_the_first_move_holds_nobody_up)
{
    const char *const games[] = {"rollem", "niya"};
    for (int from = 0; from < 2; from++) {
        open_room(from ? "{'game':'niya'}" : "{'game':'rollem'}");
        struct peer *ana = player("Ana");
        player("Ben");
        must(ana, "{'type':'change','game':'%s'}", games[1 - from]);
        pass_time(90 * SECOND - 1);
        refuses("not_skippable", ana, "{'type':'skip','seat':1}");
        pass_time(1);
        expect(ana->state, "seats.0.skippable", "missing");
        must(ana, "{'type':'skip','seat':1}");
        assert_string_equal(json_string_value(at(ana->state, "game")), games[1 - from]);
        expect(ana->state, "seats.0.scores", "{'rollem':0,'niya':0}");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(an_offline_player_can_be_skipped_after_30_seconds_and_comes_back),
        STAGED(nobody_is_skipped_by_time_alone),
        STAGED(idleness_counts_only_while_others_wait_and_a_move_resets_it),
        STAGED(reconnecting_does_not_reset_idleness),
        STAGED(waiting_for_a_shared_device_is_not_idleness),
        STAGED(skipping_someone_who_has_finished_keeps_their_point),
        STAGED(an_unanswered_takeback_is_no_way_to_win),
        STAGED(downtime_counts_against_nobody),
        STAGED(a_seat_offline_for_an_hour_is_neither_asked_nor_dealt_in),
        STAGED(an_unanswered_change_before_the_first_move_holds_nobody_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
