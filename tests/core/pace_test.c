/* Play across days, and what keeps a live player from being idle. */
#include "core/limits.h"
#include "core/plays.h"

TEST(any_seated_device_sets_days_at_once_and_only_it_goes_back_in_mid_round)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    struct peer *cy = player("Cy");
    place_any(ana);
    refuses("not_seated", arrive(stage.code), "{'type':'pace','pace':'days'}");
    refuses("bad_option", cy, "{'type':'pace','pace':'weeks'}");
    must(cy, "{'type':'pace','pace':'days'}");
    expect(ana->state, "options.pace", "'days'");
    expect(ana->state, "round", "1");
    must(ana, "{'type':'pace','pace':'days'}");
    crash(0);
    come_back(ana);
    come_back(ben);
    come_back(cy);
    refuses("round_not_over", ana, "{'type':'pace','pace':'live'}");
    must(cy, "{'type':'pace','pace':'live'}");

    must(cy, "{'type':'pace','pace':'days'}");
    lose_and_go_on(ben, 1, ben, NULL);
    place_any(ben);
    refuses("round_not_over", cy, "{'type':'pace','pace':'live'}");
    lose_and_go_on(ben, 1, NULL);
    must(ana, "{'type':'pace','pace':'live'}");
    expect(ana->state, "round", "2");
}

TEST(nobody_is_skippable_or_away_until_others_have_waited_seven_days)
{
    open_room("{'game':'rollem','options':{'pace':'days'}}");
    struct peer *ana = player("Ana");
    go_offline(player("Ben"));
    pass_time(10 * DAY);
    finish_board(ana, 0);
    expect(ana->state, "seats.1.awaited", "true");
    crash(3 * DAY);
    come_back(ana);
    pass_time(4 * DAY - 1);
    refuses("not_skippable", ana, "{'type':'skip','seat':1}");
    refuses("not_skippable", ana, "{'type':'stand_in','seat':1}");
    pass_time(1);
    expect(ana->state, "seats.1.away", "true");
    must(ana, "{'type':'skip','seat':1}");
}

TEST(one_devices_word_deals_everyone_in_online_or_not)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    finish_board(ben, 1);
    go_offline(ben);
    pass_time(DAY);
    expect(ana->state, "seats.1.away", "true");
    finish_board(ana, 0);
    must(ana, "{'type':'pace','pace':'days'}");
    must(ana, "{'type':'again'}");
    expect(board_of(ana, 1), "status", "'roll'");

    come_back(ben);
    finish_board(ben, 1);
    finish_board(ana, 0);
    must(ben, "{'type':'change','game':'niya'}");
    expect(ana->state, "view.players", "[0,1]");
}

TEST(a_mid_game_request_waits_for_its_answer)
{
    open_room("{'game':'niya','options':{'pace':'days'}}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    place_any(ana);
    go_offline(ben);
    must(ana, "{'type':'rewind','ply':0}");
    must(ana, "{'type':'again'}");
    go_offline(ana);
    pass_time(3 * DAY);
    come_back(ben);
    expect(ben->state, "round", "1");
    expect(ben->state, "asks.1", "{'type':'rewind','ply':0,'seats':[0],'waiting':[1]}");
    must(ben, "{'type':'rewind','ply':0}");
    expect(ben->state, "view.moves", "[]");
}

TEST(the_hour_of_a_removal_is_seven_days)
{
    open_room("{'game':'rollem','options':{'pace':'days'}}");
    go_offline(player("Ana"));
    struct peer *guest = player("Guest");
    player("Cy");
    pass_time(7 * DAY - 1);
    refuses("cannot_remove", guest, "{'type':'remove','seat':2}");
    pass_time(1);
    must(guest, "{'type':'remove','seat':2}");
}

TEST(whoever_waits_for_an_answer_to_a_takeback_is_not_idle)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    place_any(ana);
    must(ben, "{'type':'rewind','ply':0}");
    pass_time(10 * MINUTE);
    expect(ana->state, "seats.1.skippable", "missing");
    must(ana, "{'type':'decline'}");
    pass_time(IDLE_GRACE - 1);
    expect(ana->state, "seats.1.skippable", "missing");
}

TEST(an_idle_player_is_warned_and_can_ask_for_time_but_not_for_ever)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    player("Ben");
    for (int i = 0; i <= MAX_IDLE_EXTENSIONS; i++) {
        pass_time(IDLE_GRACE - IDLE_WARNING - 1);
        expect(ana->state, "seats.0.idle_soon", "missing");
        pass_time(1);
        expect(ana->state, "seats.0.idle_soon", "true");
        must(ana, "{'type':'active'}");
    }
    pass_time(IDLE_WARNING);
    expect(ana->state, "seats.0.skippable", "true");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(any_seated_device_sets_days_at_once_and_only_it_goes_back_in_mid_round),
        STAGED(nobody_is_skippable_or_away_until_others_have_waited_seven_days),
        STAGED(one_devices_word_deals_everyone_in_online_or_not),
        STAGED(a_mid_game_request_waits_for_its_answer),
        STAGED(the_hour_of_a_removal_is_seven_days),
        STAGED(whoever_waits_for_an_answer_to_a_takeback_is_not_idle),
        STAGED(an_idle_player_is_warned_and_can_ask_for_time_but_not_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
