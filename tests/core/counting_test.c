/* Which rounds count, and what is said of those that end early. */
#include "core/plays.h"

static void finish_against_computer(struct peer *peer)
{
    while (json_is_false(at(fresh(peer), "over"))) {
        if (int_at(peer->state, "view.turn") == 0)
            place_any(peer);
        pass_time(2 * SECOND);
    }
}

TEST(a_computer_that_never_rolled_gives_nobody_a_point)
{
    open_room("{'game':'rollem','options':{'match':1}}");
    struct peer *ana = player("Ana");
    must(ana, "{'type':'add_computer','level':'easy'}");
    must(ana, "{'type':'remove','seat':1}");
    finish_board(ana, 0);
    expect(ana->state, "over", "true");
    expect(ana->state, "winners", "[]");
    expect(ana->state, "seats.0.score", "0");
    expect(ana->state, "match.champion", "null");
}

TEST(leaving_before_any_roll_bars_no_device)
{
    open_room("{'game':'rollem'}");
    player("Ana");
    struct peer *ben = player("Ben");
    must(ben, "{'type':'leave','seat':1}");
    must(ben, "{'type':'sit','name':'Ben'}");
    assert_null(board_of(ben, 1));
    expect(board_of(ben, 2), "status", "'roll'");
}

TEST(a_round_is_over_once_boards_remain_and_all_have_ended)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    must(ana, "{'type':'leave','seat':0}");
    expect(ana->state, "over", "false");
    must(ana, "{'type':'sit','name':'Ana'}");
    struct peer *ben = player("Ben");
    finish_board(ana, 1);
    must(ben, "{'type':'leave','seat':2}");
    expect(ana->state, "over", "true");
    must(ana, "{'type':'history'}");
    expect(ana->heard, "0.rounds.0.results.0.outcome", "'alone'");
    expect(ana->heard, "0.rounds.0.results.1", "missing");
}

TEST(moving_for_a_computer_makes_a_practice_round)
{
    open_room("{'game':'niya','options':{'match':1}}");
    struct peer *ana = player("Ana");
    must(ana, "{'type':'add_computer','level':'easy'}");
    place_any(ana);
    must(ana, "{'type':'rewind','ply':1,'cell':%d}", int_at(fresh(ana), "view.legal.0"));
    expect(ana->state, "practice", "true");
    crash(0);
    come_back(ana);
    finish_against_computer(ana);
    expect(ana->state, "seats.0.score", "0");
    expect(ana->state, "seats.1.score", "0");
    expect(ana->state, "match.champion", "null");
    must(ana, "{'type':'history'}");
    expect(ana->heard, "0.rounds.0.practice", "true");
    must(ana, "{'type':'records'}");
    expect(ana->heard, "0.players.0.played", "0");
    must(ana, "{'type':'again'}");
    expect(ana->state, "practice", "missing");
}

TEST(a_plain_takeback_against_a_computer_counts_and_so_does_one_after_the_end)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    must(ana, "{'type':'add_computer','level':'easy'}");
    place_any(ana);
    pass_time(2 * SECOND);
    must(ana, "{'type':'rewind','ply':0}");
    finish_against_computer(ana);
    must(ana, "{'type':'rewind','ply':1,'cell':%d}", int_at(ana->state, "view.moves.1"));
    expect(ana->state, "practice", "missing");
    assert_int_equal(int_at(ana->state, "seats.0.score") + int_at(ana->state, "seats.1.score"), 1);
}

/* Ana and Ben have moved once each, and Ben has gone for so long that he is not asked. */
static struct peer *left_alone(void)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    place_any(ana);
    place_any(ben);
    go_offline(ben);
    pass_time(HOUR);
    return ana;
}

TEST(undoing_or_making_the_move_of_someone_who_is_away_makes_a_practice_round)
{
    struct peer *ana = left_alone();
    place_any(ana);
    must(ana, "{'type':'rewind','ply':2}");
    expect(ana->state, "practice", "missing");
    must(ana, "{'type':'rewind','ply':1}");
    expect(ana->state, "practice", "true");

    ana = left_alone();
    place_any(ana);
    must(ana, "{'type':'rewind','ply':3,'cell':%d}", int_at(fresh(ana), "view.legal.0"));
    expect(ana->state, "practice", "true");
}

TEST(what_both_players_agree_to_counts)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    place_any(ana);
    place_any(ben);
    int cell = int_at(fresh(ana), "view.legal_before.1.1");
    must(ana, "{'type':'rewind','ply':1,'cell':%d}", cell);
    must(ben, "{'type':'rewind','ply':1,'cell':%d}", cell);
    assert_int_equal(int_at(ana->state, "view.moves.1"), cell);
    expect(ana->state, "practice", "missing");
}

TEST(a_forfeit_tells_its_real_cause)
{
    static const char *const causes[][2] = {
        {"resign", "missing"}, {"leave", "'left'"}, {"skip", "'skipped'"}, {"remove", "'removed'"}};
    for (int i = 0; i < 4; i++) {
        open_room("{'game':'niya'}");
        struct peer *ana = player("Ana");
        struct peer *ben = player("Ben");
        place_any(ana);
        pass_time(90 * SECOND);
        must(i < 2 ? ben : ana, "{'type':'%s','seat':1}", causes[i][0]);
        expect(ana->state, "view.ending", "'resign'");
        expect(ana->state, "view.forfeit", causes[i][1]);
        must(ana, "{'type':'history'}");
        expect(ana->heard, "0.rounds.0.view.forfeit", causes[i][1]);
    }
}

TEST(choosing_a_level_changes_the_opponent_and_gives_no_point)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    must(ana, "{'type':'add_computer','level':'easy'}");
    place_any(ana);
    refuses("bad_request", ana, "{'type':'set_level','seat':0,'level':'best'}");
    must(ana, "{'type':'set_level','seat':1,'level':'best'}");
    expect(ana->state, "seats.1.computer", "'best'");
    expect(ana->state, "view.players", "[0,1]");
    expect(ana->state, "over", "false");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_computer_that_never_rolled_gives_nobody_a_point),
        STAGED(leaving_before_any_roll_bars_no_device),
        STAGED(a_round_is_over_once_boards_remain_and_all_have_ended),
        STAGED(moving_for_a_computer_makes_a_practice_round),
        STAGED(a_plain_takeback_against_a_computer_counts_and_so_does_one_after_the_end),
        STAGED(undoing_or_making_the_move_of_someone_who_is_away_makes_a_practice_round),
        STAGED(what_both_players_agree_to_counts),
        STAGED(a_forfeit_tells_its_real_cause),
        STAGED(choosing_a_level_changes_the_opponent_and_gives_no_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
