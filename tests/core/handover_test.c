#include <stdio.h>

#include "core/plays.h"

static void make_offer(struct peer *owner, char key[static 40])
{
    must(owner, "{'type':'offer','seat':0}");
    snprintf(key, 40, "%s", json_string_value(at(owner->heard, "0.key")));
}

TEST(a_key_moves_a_seat_once_and_survives_a_restart)
{
    open_room("{'game':'rollem'}");
    struct peer *phone = player("Ana");
    must(phone, "{'type':'roll','seat':0}");
    int die = int_at(phone->heard, "0.board.dice.0");
    char key[40];
    make_offer(phone, key);
    crash(0);
    come_back(phone);

    refuses("watch_only", arrive(stage.watch_code), "{'type':'redeem','key':'x'}");
    struct peer *laptop = arrive(stage.code);
    must(laptop, "{'type':'redeem','key':'%s'}", key);
    expect(laptop->welcome, "seats", "[0]");
    expect(phone->welcome, "seats", "[]");
    assert_int_equal(int_at(board_of(laptop, 0), "dice.0"), die);
    refuses("bad_key", phone, "{'type':'redeem','key':'%s'}", key);
}

TEST(a_key_expires)
{
    open_room("{'game':'rollem'}");
    char key[40];
    make_offer(player("Ana"), key);
    pass_time(10 * MINUTE);
    struct peer *laptop = arrive(stage.code);
    refuses("bad_key", laptop, "{'type':'redeem','key':'%s'}", key);
}

TEST(a_claim_needs_approval_and_revokes_the_old_token)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *old = player("Ben");
    struct peer *new = arrive(stage.code);
    refuses("seat_online", new, "{'type':'claim','seat':1}");
    go_offline(old);
    must(new, "{'type':'claim','seat':1}");
    pass_time(5 * MINUTE);
    expect(ana->state, "claims", "[{'seat':1,'granted_in':null}]");
    refuses("not_seated", new, "{'type':'approve','seat':1}");
    struct peer *stranger = arrive(stage.code);
    refuses("busy", stranger, "{'type':'claim','seat':1}");

    must(ana, "{'type':'approve','seat':1}");
    expect(new->welcome, "seats", "[1]");
    come_back(old);
    expect(old->welcome, "seats", "[]");
}

TEST(with_nobody_to_ask_a_claim_is_granted_after_20_seconds)
{
    open_room("{'game':'rollem'}");
    go_offline(player("Ana"));
    struct peer *new = arrive(stage.code);
    must(new, "{'type':'claim','seat':0}");
    expect(new->state, "claims.0.granted_in", "20");
    pass_time(20 * SECOND - 1);
    expect(new->welcome, "seats", "[]");
    pass_time(1);
    expect(new->welcome, "seats", "[0]");
    expect(new->state, "seats.0.online", "true");
}

TEST(a_seated_device_that_comes_online_stops_the_wait)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    go_offline(ana);
    go_offline(ben);
    struct peer *stranger = arrive(stage.code);
    must(stranger, "{'type':'claim','seat':0}");
    pass_time(10 * SECOND);
    come_back(ben);
    pass_time(MINUTE);
    expect(stranger->state, "claims.0.granted_in", "null");
    come_back(ana);
    expect(stranger->state, "claims", "missing");
    expect(stranger->welcome, "seats", "[]");
}

TEST(a_made_up_token_never_holds_a_seat)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = arrive(stage.code);
    must(ana, "{'type':'hello','token':'%032d'}", 0);
    must(ana, "{'type':'sit','name':'Ana'}");
    assert_string_not_equal(ana->token, "00000000000000000000000000000000");
}

TEST(a_token_means_nothing_on_the_watch_link)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    go_offline(ana);
    ana->code = stage.watch_code;
    come_back(ana);
    expect(ana->welcome, "seats", "[]");
    expect(ana->state, "seats.0.online", "false");
}

TEST(a_seated_opponent_cannot_wait_a_claim_out)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    go_offline(player("Ben"));
    must(ana, "{'type':'claim','seat':1}");
    pass_time(5 * MINUTE);
    refuses("not_your_seat", ana, "{'type':'approve','seat':1}");
    expect(ana->welcome, "seats", "[0]");
}

TEST(an_unattended_claim_brings_back_all_seats_of_a_shared_phone)
{
    open_room("{'game':'niya'}");
    struct peer *old = player("Ana");
    must(old, "{'type':'sit','name':'Ben'}");
    go_offline(old);
    struct peer *new = arrive(stage.code);
    must(new, "{'type':'claim','seat':1}");
    pass_time(20 * SECOND);
    expect(new->welcome, "seats", "[0,1]");
}

TEST(a_seat_that_joins_another_device_does_not_vote_for_it)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    finish_board(ana, 0);
    must(ana, "{'type':'again'}");
    char key[40];
    make_offer(ana, key);
    must(ben, "{'type':'redeem','key':'%s'}", key);
    expect(ben->state, "asks", "[]");
    finish_board(ben, 1);
    expect(ben->state, "round", "1");
}

TEST(a_vote_follows_its_seat_to_a_new_device)
{
    open_room("{'game':'niya'}");
    struct peer *phone = player("Ana");
    player("Ben");
    must(phone, "{'type':'again'}");
    char key[40];
    make_offer(phone, key);
    struct peer *laptop = arrive(stage.code);
    must(laptop, "{'type':'redeem','key':'%s'}", key);
    expect(laptop->state, "asks", "[{'type':'again','seats':[0],'waiting':[1]}]");
}

TEST(two_people_from_one_lost_phone_each_get_the_seat_that_they_claim)
{
    open_room("{'game':'niya'}");
    struct peer *old = player("Ana");
    must(old, "{'type':'sit','name':'Ben'}");
    go_offline(old);
    struct peer *ana = arrive(stage.code);
    struct peer *ben = arrive(stage.code);
    must(ana, "{'type':'claim','seat':0}");
    must(ben, "{'type':'claim','seat':1}");
    pass_time(20 * SECOND);
    expect(ana->welcome, "seats", "[0]");
    must(ana, "{'type':'approve','seat':1}");
    expect(ben->welcome, "seats", "[1]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_key_moves_a_seat_once_and_survives_a_restart),
        STAGED(a_key_expires),
        STAGED(a_claim_needs_approval_and_revokes_the_old_token),
        STAGED(with_nobody_to_ask_a_claim_is_granted_after_20_seconds),
        STAGED(a_seated_device_that_comes_online_stops_the_wait),
        STAGED(a_made_up_token_never_holds_a_seat),
        STAGED(a_token_means_nothing_on_the_watch_link),
        STAGED(a_seated_opponent_cannot_wait_a_claim_out),
        STAGED(an_unattended_claim_brings_back_all_seats_of_a_shared_phone),
        STAGED(a_seat_that_joins_another_device_does_not_vote_for_it),
        STAGED(a_vote_follows_its_seat_to_a_new_device),
        STAGED(two_people_from_one_lost_phone_each_get_the_seat_that_they_claim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
