#include "core/plays.h"

TEST(a_takeback_waits_for_the_other_device_and_lapses_at_a_move)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    place_any(ana);
    must(ana, "{'type':'rewind','ply':0}");
    expect(ben->state, "asks", "[{'type':'rewind','ply':0,'seats':[0],'waiting':[1]}]");
    place_any(ben);
    assert_string_equal(types_heard(ben), "placed state");
    expect(ben->state, "asks", "[]");

    must(ana, "{'type':'rewind','ply':0,'cell':15}");
    must(ben, "{'type':'rewind','ply':1}");
    expect(ben->state, "asks", "[{'type':'rewind','ply':1,'seats':[1],'waiting':[0]}]");
    must(ana, "{'type':'decline'}");
    expect(ben->state, "cause", "{'type':'decline','seat':0}");
    refuses("nothing_asked", ana, "{'type':'decline'}");

    must(ana, "{'type':'rewind','ply':0,'cell':15}");
    must(ben, "{'type':'rewind','ply':0,'cell':15}");
    expect(ben->state, "view.moves", "[15]");
}

TEST(a_game_scores_at_its_first_ending_only)
{
    open_room("{'game':'niya'}");
    struct peer *phone = player("Ana");
    must(phone, "{'type':'sit','name':'Ben'}");
    finish_niya(phone, phone);
    int winner = int_at(phone->state, "winners.0");

    must(phone, "{'type':'rewind','ply':2}");
    expect(phone->state, "over", "false");
    must(phone, "{'type':'resign','seat':%d}", winner);
    assert_int_equal(int_at(phone->state, "winners.0"), 1 - winner);
    assert_int_equal(int_at(phone->state, "seats.0.score"), winner == 0);
    assert_int_equal(int_at(phone->state, "seats.1.score"), winner == 1);
    must(phone, "{'type':'history'}");
    assert_int_equal(int_at(phone->heard, "0.rounds.0.winners.0"), winner);
}

TEST(a_later_ending_is_announced_like_the_first)
{
    open_room("{'game':'niya'}");
    struct peer *phone = player("Ana");
    must(phone, "{'type':'sit','name':'Ben'}");
    finish_niya(phone, phone);
    int moves = (int)json_array_size(at(phone->state, "view.moves"));
    must(phone, "{'type':'rewind','ply':%d}", moves - 1);
    place_any(phone);
    assert_string_equal(types_heard(phone), "placed state");
    expect(phone->state, "over", "true");
}

TEST(a_seat_without_a_side_has_no_say_in_the_game)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    struct peer *cy = player("Cy");
    place_any(ana);
    refuses("not_playing", cy, "{'type':'rewind','ply':0}");
    must(ana, "{'type':'again'}");
    refuses("nothing_asked", cy, "{'type':'decline'}");
    must(ben, "{'type':'again'}");
    expect(cy->state, "round", "2");

    refuses("not_your_seat", cy, "{'type':'hand','seat':1,'to':2}");
    must(ben, "{'type':'hand','seat':1,'to':2}");
    expect(cy->state, "view.players", "[0,2]");
}

TEST(one_seat_cannot_reshuffle_niya)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    refuses("need_players", ana, "{'type':'again'}");
    refuses("need_players", ana, "{'type':'change'}");
}

TEST(a_takeback_lapses_when_a_player_leaves)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    place_any(ana);
    must(ana, "{'type':'rewind','ply':0}");
    must(ben, "{'type':'leave','seat':1}");
    expect(ana->state, "asks", "[]");
    expect(ana->state, "view.ending", "'resign'");
    expect(ana->state, "seats.0.score", "1");
}

TEST(changing_game_keeps_each_score_and_option)
{
    open_room("{'game':'niya','options':{'full_board':'draw'}}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    place_any(ana);
    refuses("round_not_over", ana, "{'type':'change','game':'rollem'}");
    must(ben, "{'type':'resign','seat':1}");

    must(ana, "{'type':'change','game':'rollem','options':{'rule':'any'}}");
    crash(0);
    come_back(ana);
    come_back(ben);
    must(ben, "{'type':'change','game':'rollem','options':{'rule':'any','hints':true}}");
    expect(ben->state, "options", "{'rule':'any','hints':true}");
    expect(ben->state, "seats.0.scores", "{'rollem':0,'niya':1}");

    must(ana, "{'type':'change','game':'niya'}");
    must(ben, "{'type':'change','game':'niya'}");
    expect(ben->state, "options.full_board", "'draw'");
    expect(ben->state, "seats.0.score", "1");
}

TEST(most_of_the_others_remove_a_guest_who_cannot_object)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    struct peer *pest = player("Pest");
    must(pest, "{'type':'remove','seat':0}");
    must(ben, "{'type':'decline','ask':'remove'}");

    must(ana, "{'type':'remove','seat':2}");
    refuses("nothing_asked", pest, "{'type':'decline'}");
    refuses("cannot_remove", pest, "{'type':'remove','seat':0}");
    must(ben, "{'type':'remove','seat':2}");
    expect(pest->welcome, "seats", "[]");
    must(ana, "{'type':'lock','locked':true}");
    refuses("room_locked", arrive(stage.code), "{'type':'sit','name':'Pest'}");

    must(ana, "{'type':'leave','seat':0}");
    must(ben, "{'type':'leave','seat':1}");
    expect(pest->state, "locked", "false");
}

TEST(a_newcomer_cannot_evict_the_table_but_can_be_removed)
{
    open_room("{'game':'rollem'}");
    struct peer *family = player("Ana");
    struct peer *pest = player("Pest");
    go_offline(family);
    pass_time(10 * MINUTE);
    refuses("cannot_remove", pest, "{'type':'remove','seat':0}");
    come_back(family);
    must(family, "{'type':'remove','seat':1}");
    expect(pest->welcome, "seats", "[]");
}

TEST(an_earlier_device_can_clear_a_seat_that_is_long_abandoned)
{
    open_room("{'game':'rollem'}");
    go_offline(player("Ana"));
    struct peer *ben = player("Ben");
    go_offline(player("Cy"));
    pass_time(HOUR);
    refuses("cannot_remove", ben, "{'type':'remove','seat':0}");
    must(ben, "{'type':'remove','seat':2}");
    expect(ben->state, "ranks", "[0,1]");
}

TEST(an_unanswered_removal_never_fires_by_itself_and_lapses_with_the_round)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    player("Cy");
    must(ana, "{'type':'remove','seat':2}");
    go_offline(ben);
    come_back(ben);
    expect(ana->state, "asks", "[{'type':'remove','seat':2,'seats':[0],'waiting':[1]}]");
    must(ana, "{'type':'again'}");
    must(ben, "{'type':'again'}");
    expect(ana->state, "asks", "[]");
    expect(ana->state, "seats.2.name", "'Cy'");
}

TEST(the_start_of_niya_alternates_across_other_games_and_restarts)
{
    open_room("{'game':'niya'}");
    struct peer *phone = player("Ana");
    must(phone, "{'type':'sit','name':'Ben'}");
    for (int game = 0; game < 4; game++) {
        assert_int_equal(int_at(phone->state, "view.first"), game % 2);
        finish_niya(phone, phone);
        must(phone, "{'type':'change','game':'rollem'}");
        finish_board(phone, 0);
        finish_board(phone, 1);
        crash(0);
        come_back(phone);
        must(phone, "{'type':'change','game':'niya'}");
    }
}

TEST(a_change_before_the_first_move_uses_up_no_start_but_a_new_game_does)
{
    open_room("{'game':'niya'}");
    struct peer *phone = player("Ana");
    must(phone, "{'type':'change','options':{'hints':false}}");
    must(phone, "{'type':'sit','name':'Ben'}");
    expect(phone->state, "view.first", "0");
    must(phone, "{'type':'change','options':{'full_board':'draw'}}");
    expect(phone->state, "view.first", "0");
    must(phone, "{'type':'again'}");
    expect(phone->state, "view.first", "1");
}

TEST(a_devices_vote_outlasts_the_seat_that_it_had_when_it_voted)
{
    open_room("{'game':'rollem'}");
    struct peer *phone = player("Ana");
    struct peer *ben = player("Ben");
    finish_board(phone, 0);
    finish_board(ben, 1);
    must(phone, "{'type':'again'}");
    must(phone, "{'type':'sit','name':'Cy'}");
    must(phone, "{'type':'leave','seat':0}");
    expect(ben->state, "asks", "[{'type':'again','seats':[2],'waiting':[1]}]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_takeback_waits_for_the_other_device_and_lapses_at_a_move),
        STAGED(a_game_scores_at_its_first_ending_only),
        STAGED(a_later_ending_is_announced_like_the_first),
        STAGED(a_seat_without_a_side_has_no_say_in_the_game),
        STAGED(one_seat_cannot_reshuffle_niya),
        STAGED(a_takeback_lapses_when_a_player_leaves),
        STAGED(changing_game_keeps_each_score_and_option),
        STAGED(most_of_the_others_remove_a_guest_who_cannot_object),
        STAGED(a_newcomer_cannot_evict_the_table_but_can_be_removed),
        STAGED(an_earlier_device_can_clear_a_seat_that_is_long_abandoned),
        STAGED(an_unanswered_removal_never_fires_by_itself_and_lapses_with_the_round),
        STAGED(the_start_of_niya_alternates_across_other_games_and_restarts),
        STAGED(a_change_before_the_first_move_uses_up_no_start_but_a_new_game_does),
        STAGED(a_devices_vote_outlasts_the_seat_that_it_had_when_it_voted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
