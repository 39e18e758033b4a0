#include "core/plays.h"

TEST(answers_keep_their_order_behind_a_hint)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    stage.worker_paused = true;
    ask(ana, "{'type':'hint','seat':0}");
    ask(ana, "{'type':'ping'}");
    assert_string_equal(types_heard(ana), "");
    must(ben, "{'type':'ping'}");
    assert_string_equal(types_heard(ben), "pong");

    stage.worker_paused = false;
    run_turns();
    assert_string_equal(types_heard(ana), "hint state pong");
    expect(ben->state, "seats.0.hints", "1");
}

TEST(a_hint_for_a_position_that_has_gone_is_an_error)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    player("Ben");
    struct peer *other_tab = arrive(stage.code);
    must(other_tab, "{'type':'hello','token':'%s'}", ana->token);
    stage.worker_paused = true;
    ask(ana, "{'type':'hint','seat':0}");
    place_any(other_tab);

    stage.worker_paused = false;
    run_turns();
    expect(ana->heard, "1.code", "'position_changed'");
    expect(fresh(ana), "seats.0.hints", "missing");
}

TEST(a_room_has_one_hint_on_the_worker_at_a_time)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    must(ana, "{'type':'roll','seat':0}");
    must(ben, "{'type':'roll','seat':1}");
    stage.worker_paused = true;
    ask(ana, "{'type':'hint','seat':0}");
    ask(ben, "{'type':'hint','seat':1}");
    ask(ben, "{'type':'ping'}");
    assert_int_equal(stage.jobs_started, 1);

    stage.worker_paused = false;
    run_turns();
    assert_string_equal(types_heard(ben), "state hint state pong");
}

TEST(a_flood_of_hints_is_limited)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    must(ana, "{'type':'roll','seat':0}");
    for (int i = 0; i < 50; i++)
        post(ana, "{'type':'hint','seat':0}");
    run_turns();
    assert_int_equal(stage.jobs_started, 20);
    assert_int_equal(hub_stats(stage.hub).refusals, 30);
}

TEST(a_client_may_leave_while_its_hint_is_worked_out)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    must(ana, "{'type':'roll','seat':0}");
    stage.worker_paused = true;
    ask(ana, "{'type':'hint','seat':0}");
    go_offline(ana);
    pass_time(5 * MINUTE);
    assert_int_equal(hub_stats(stage.hub).loaded_rooms, 1);
    stage.worker_paused = false;
    pass_time(MINUTE);
    assert_int_equal(hub_stats(stage.hub).loaded_rooms, 0);
}

TEST(a_computer_pauses_rests_alone_and_survives_a_restart)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    must(ana, "{'type':'add_computer','level':'best'}");
    pass_time(799);
    expect(board_of(ana, 1), "rolls", "0");
    go_offline(ana);
    pass_time(20 * SECOND);
    assert_int_equal(stage.jobs_started, 0);

    crash(0);
    come_back(ana);
    finish_board(ana, 0);
    pass_time(MINUTE);
    expect(ana->state, "over", "true");
    must(ana, "{'type':'again'}");
    expect(ana->state, "round", "2");
}

TEST(a_stand_in_wins_no_point_and_goes_when_the_player_returns)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    refuses("not_skippable", ben, "{'type':'stand_in','seat':0}");
    go_offline(ana);
    pass_time(30 * SECOND);
    must(ben, "{'type':'stand_in','seat':0,'level':'best'}");
    pass_time(2 * SECOND);
    must(ben, "{'type':'resign','seat':1}");
    expect(ben->state, "winners", "[0]");
    expect(ben->state, "seats.0.stood_in", "true");
    expect(ben->state, "seats.0.score", "0");

    must(ben, "{'type':'again'}");
    come_back(ana);
    expect(ben->state, "round", "2");
    expect(ben->state, "seats.0.stand_in", "missing");
    must(ben, "{'type':'resign','seat':1}");
    expect(ben->state, "seats.0.score", "1");
}

TEST(history_comes_in_pages_and_any_round_can_be_reviewed)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    int left_in_first = finish_board(ana, 0);
    for (int round = 2; round <= 12; round++) {
        must(ana, "{'type':'again'}");
        finish_board(ana, 0);
    }
    must(ana, "{'type':'history'}");
    expect(ana->heard, "0.rounds.9.round", "3");
    expect(ana->heard, "0.more", "true");
    must(ana, "{'type':'history','before':3}");
    expect(ana->heard, "0.rounds.1.round", "1");
    expect(ana->heard, "0.more", "false");

    must(ana, "{'type':'review','of':1}");
    assert_int_equal(int_at(ana->heard, "0.analysis.boards.0.pins_left"), left_in_first);
    must(ana, "{'type':'again'}");
    refuses("unknown_round", ana, "{'type':'review','of':13}");
    refuses("round_not_over", ana, "{'type':'review'}");
}

TEST(the_others_can_dismiss_a_stand_in)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    go_offline(player("Ben"));
    pass_time(30 * SECOND);
    must(ana, "{'type':'stand_in','seat':1}");
    must(ana, "{'type':'skip','seat':1}");
    expect(ana->state, "seats.1.stand_in", "missing");
    expect(ana->state, "seats.1.away", "true");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(answers_keep_their_order_behind_a_hint),
        STAGED(a_hint_for_a_position_that_has_gone_is_an_error),
        STAGED(a_room_has_one_hint_on_the_worker_at_a_time),
        STAGED(a_flood_of_hints_is_limited),
        STAGED(a_client_may_leave_while_its_hint_is_worked_out),
        STAGED(a_computer_pauses_rests_alone_and_survives_a_restart),
        STAGED(a_stand_in_wins_no_point_and_goes_when_the_player_returns),
        STAGED(history_comes_in_pages_and_any_round_can_be_reviewed),
        STAGED(the_others_can_dismiss_a_stand_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
