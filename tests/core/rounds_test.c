#include "core/plays.h"

TEST(the_fewest_pins_score_and_a_tie_does_not)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    int scores[2] = {0};
    int ties = 0;
    for (int round = 1; round <= 30; round++) {
        expect(ana->state, "seed", "missing");
        int left[2] = {finish_board(ana, 0), finish_board(ben, 1)};
        scores[0] += left[0] < left[1];
        scores[1] += left[1] < left[0];
        ties += left[0] == left[1];
        assert_int_equal(int_at(ana->state, "round"), round);
        assert_int_equal(int_at(ana->state, "seats.0.score"), scores[0]);
        assert_int_equal(int_at(ana->state, "seats.1.score"), scores[1]);
        must(ana, "{'type':'again'}");
        must(ben, "{'type':'again'}");
    }
    assert_true(ties > 0 && scores[0] > 0 && scores[1] > 0);
}

TEST(seats_on_one_device_take_turns)
{
    open_room("{'game':'rollem'}");
    struct peer *phone = player("Ana");
    must(phone, "{'type':'sit','name':'Ben'}");
    expect(phone->welcome, "seats", "[0,1]");
    expect(board_of(phone, 1), "status", "'waiting'");
    refuses("not_your_turn", phone, "{'type':'roll','seat':1}");

    finish_board(phone, 0);
    expect(phone->heard, "0.quote.text", "'Roll on.'");
    expect(phone->state, "view.boards.1.status", "'roll'");
    refuses("round_not_over", phone, "{'type':'again'}");
    finish_board(phone, 1);
    must(phone, "{'type':'again'}");
    expect(phone->state, "round", "2");
}

TEST(a_late_arrival_plays_at_once_unless_the_round_is_over)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    must(ana, "{'type':'roll','seat':0}");
    struct peer *ben = player("Ben");
    finish_board(ben, 1);
    finish_board(ana, 0);

    struct peer *cy = player("Cy");
    assert_null(board_of(cy, 2));
    must(ana, "{'type':'again'}");
    must(ben, "{'type':'again'}");
    expect(board_of(cy, 2), "status", "'roll'");
}

TEST(leaving_gives_no_second_board)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    must(ben, "{'type':'roll','seat':1}");
    must(ben, "{'type':'leave','seat':1}");
    crash(0);
    come_back(ana);
    come_back(ben);
    must(ben, "{'type':'sit','name':'Ben'}");
    expect(ben->welcome, "seats", "[2]");
    assert_null(board_of(ben, 2));

    finish_board(ana, 0);
    expect(ana->state, "winners", "[0]");
    expect(ana->state, "departed", "[{'seat':1,'name':'Ben'}]");
}

TEST(an_ending_is_shown_even_when_the_next_round_follows_at_once)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    finish_board(ana, 0);
    must(ana, "{'type':'again'}");
    must(ben, "{'type':'roll','seat':1}");
    must(ben, "{'type':'leave','seat':1}");
    assert_string_equal(types_heard(ben), "welcome state state");
    expect(ben->heard, "1.over", "true");
    assert_non_null(at(ben->heard, "1.seed"));
    expect(ben->heard, "2.round", "2");
    expect(ben->heard, "2.seats.0.score", "1");
}

TEST(a_new_board_takes_back_its_devices_again)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    player("Ben");
    finish_board(ana, 0);
    must(ana, "{'type':'again'}");
    must(ana, "{'type':'sit','name':'Cy'}");
    expect(ana->state, "asks", "[]");
}

TEST(a_round_that_has_run_out_of_boards_still_ends)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    for (int seat = 1; seat <= 20; seat++) {
        struct peer *guest = player("Guest");
        ask(guest, "{'type':'roll','seat':%d}", seat);
        must(guest, "{'type':'leave','seat':%d}", seat);
        go_offline(guest);
    }
    struct peer *late = player("Late");
    assert_null(board_of(late, 21));
    finish_board(ana, 0);
    must(ana, "{'type':'again'}");
    assert_non_null(board_of(late, 21));
}

TEST(a_socket_that_closes_still_leaves_but_never_sits)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    struct peer *cy = arrive(stage.code);
    post(ben, "{'type':'leave','seat':1}");
    go_offline(ben);
    post(cy, "{'type':'sit','name':'Cy'}");
    go_offline(cy);
    assert_int_equal(json_array_size(at(ana->state, "seats")), 1);
}

TEST(a_crowd_of_spectators_is_counted_in_few_states_and_cannot_keep_players_out)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    for (int i = 0; i < stage.config.max_spectators; i++)
        arrive(stage.watch_code);
    pass_time(SECOND);
    expect(ana->state, "spectators", "100");
    assert_in_range(json_array_size(ana->heard), 30, 40);

    expect(arrive(stage.watch_code)->heard, "0.code", "'too_many_spectators'");
    expect(player("Ben")->welcome, "seats", "[1]");
}

TEST(an_event_or_a_state_is_encoded_once_for_everyone)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *watcher = arrive(stage.watch_code);
    must(ana, "{'type':'roll','seat':0}");
    assert_ptr_equal(watcher->last_message, ana->last_message);
    must(ana, "{'type':'rename','seat':0,'name':'Anna'}");
    assert_ptr_equal(watcher->last_message, ana->last_message);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(the_fewest_pins_score_and_a_tie_does_not),
        STAGED(seats_on_one_device_take_turns),
        STAGED(a_late_arrival_plays_at_once_unless_the_round_is_over),
        STAGED(leaving_gives_no_second_board),
        STAGED(an_ending_is_shown_even_when_the_next_round_follows_at_once),
        STAGED(a_new_board_takes_back_its_devices_again),
        STAGED(a_round_that_has_run_out_of_boards_still_ends),
        STAGED(a_socket_that_closes_still_leaves_but_never_sits),
        STAGED(a_crowd_of_spectators_is_counted_in_few_states_and_cannot_keep_players_out),
        STAGED(an_event_or_a_state_is_encoded_once_for_everyone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
