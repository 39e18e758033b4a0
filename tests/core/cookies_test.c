/* A device that is known by its cookie as well as by its token. */
#include "core/plays.h"

static void lose_the_answer(struct peer *peer)
{
    peer->token[0] = '\0';
    go_offline(peer);
    come_back(peer);
}

TEST(a_cookie_finds_its_seats_but_only_when_asked)
{
    open_room("{'game':'rollem'}");
    must(arrive_with_cookie(stage.code, 1), "{'type':'sit','name':'Ana'}");
    crash(30 * DAY);
    expect(arrive_with_cookie(stage.code, 2)->welcome, "seats", "[]");
    expect(arrive_with_cookie(stage.watch_code, 1)->welcome, "seats", "[]");
    struct peer *ana = arrive_with_cookie(stage.code, 1);
    expect(ana->welcome, "seats", "[0]");
    expect(ana->welcome, "token", "missing");
    must(ana, "{'type':'hello'}");
    expect(ana->welcome, "seats", "[]");
}

TEST(a_seat_is_there_although_the_answer_to_sit_or_redeem_was_lost)
{
    open_room("{'game':'rollem'}");
    struct peer *phone = arrive_with_cookie(stage.code, 1);
    must(phone, "{'type':'sit','name':'Ana'}");
    lose_the_answer(phone);
    must(phone, "{'type':'offer','seat':0}");
    struct peer *laptop = arrive_with_cookie(stage.code, 2);
    must(laptop, "{'type':'redeem','key':%s}", shown(at(phone->heard, "0.key")));
    lose_the_answer(laptop);
    expect(laptop->welcome, "seats", "[0]");
    expect(phone->welcome, "seats", "[]");
}

TEST(a_token_from_before_cookies_is_adopted)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *other_tab = arrive_with_cookie(stage.code, 1);
    go_offline(ana);
    ana->caller = other_tab->caller;
    come_back(ana);
    expect(other_tab->welcome, "seats", "[0]");
    crash(0);
    expect(arrive_with_cookie(stage.code, 1)->welcome, "seats", "[0]");
}

TEST(a_socket_is_told_when_its_cookie_takes_over_from_its_token)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = arrive_with_cookie(stage.code, 1);
    must(ana, "{'type':'sit','name':'Ana'}");
    must(ana, "{'type':'hello'}");
    must(ana, "{'type':'sit','name':'Ben'}");
    go_offline(ana);
    come_back(ana);
    expect(ana->welcome, "seats", "[1]");
    must(ana, "{'type':'leave','seat':1}");
    expect(ana->welcome, "seats", "[0]");
}

TEST(a_removed_device_stays_out_with_empty_storage)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    must(arrive_with_cookie(stage.code, 2), "{'type':'sit','name':'Guest'}");
    must(ana, "{'type':'remove','seat':1}");
    struct peer *guest = arrive_with_cookie(stage.code, 2);
    expect(guest->welcome, "removed", "true");
    must(guest, "{'type':'hello'}");
    refuses("removed", guest, "{'type':'sit','name':'Guest'}");
}

TEST(a_cookie_lists_the_rooms_in_which_it_has_a_seat)
{
    stage.opener = caller_with_cookie(1);
    open_room("{'game':'niya'}");
    must(arrive_with_cookie(stage.code, 1), "{'type':'sit','name':'Ana'}");
    player("Ben");
    for (int i = 0; i < 6; i++)
        open_room("{'game':'rollem'}");

    struct writer out = {0};
    write_object(&out, NULL);
    assert_null(hub_write_device_rooms(stage.hub, &stage.opener.cookie, &out).code);
    write_object_end(&out);
    json_t *list = json_loadb(out.text, out.length, 0, NULL);
    expect(list, "rooms.0.names", "['Ana','Ben']");
    expect(list, "rooms.0.own", "['Ana']");
    expect(list, "rooms.1", "missing");
    json_decref(list);
    writer_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_cookie_finds_its_seats_but_only_when_asked),
        STAGED(a_seat_is_there_although_the_answer_to_sit_or_redeem_was_lost),
        STAGED(a_token_from_before_cookies_is_adopted),
        STAGED(a_socket_is_told_when_its_cookie_takes_over_from_its_token),
        STAGED(a_removed_device_stays_out_with_empty_storage),
        STAGED(a_cookie_lists_the_rooms_in_which_it_has_a_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
