/* Giving back a seat that was removed, claimed or displaced. */
#include "core/limits.h"
#include "core/plays.h"

static void become_a_stranger(struct peer *peer)
{
    go_offline(peer);
    peer->token[0] = '\0';
    come_back(peer);
}

static void outvote(int seat, struct peer *guest, struct peer *second_browser)
{
    must(guest, "{'type':'remove','seat':%d}", seat);
    must(second_browser, "{'type':'remove','seat':%d}", seat);
}

TEST(whoever_is_outvoted_takes_the_seat_back_and_shuts_the_guest_out)
{
    open_room("{'game':'niya','options':{'match':3}}");
    struct peer *ana = player("Ana");
    struct peer *guest = player("Guest");
    lose_and_go_on(guest, 1, ana, guest, NULL);
    struct peer *second_browser = player("Guest");
    outvote(0, guest, second_browser);
    expect(ana->welcome, "lost.0",
           "{'seat':0,'name':'Ana','cause':'removed','by':'Guest','restorable':true}");
    must(guest, "{'type':'lock','locked':true}");
    crash(0);
    come_back(ana);
    come_back(guest);

    must(ana, "{'type':'restore','seat':0}");
    expect(ana->welcome, "removed", "missing");
    expect(ana->state, "ranks", "[0,1,2]");
    expect(ana->state, "seats.0.score", "1");
    expect(ana->state, "match.points.0", "{'seat':0,'points':1}");
    must(ana, "{'type':'relink','drop':[1,2]}");
    assert_true(guest->closed);
    come_back(second_browser);
    assert_true(second_browser->closed);
    expect(ana->state, "ranks", "[0]");
}

TEST(a_claimed_seat_comes_back_whatever_has_happened_to_it)
{
    open_room("{'game':'niya'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    lose_and_go_on(ben, 1, ana, ben, NULL);
    go_offline(ana);
    go_offline(ben);
    struct peer *guest = claim_unattended(0);
    must(guest, "{'type':'rename','seat':0,'name':'Mine'}");
    go_offline(guest);
    struct peer *second_browser = claim_unattended(0);
    must(second_browser, "{'type':'leave','seat':0}");
    come_back(guest);
    expect(guest->welcome, "lost.0.restorable", "true");

    come_back(ana);
    must(ana, "{'type':'restore','seat':0}");
    expect(ana->state, "seats.0.name", "'Ana'");
    expect(ana->state, "seats.0.score", "1");
    expect(ana->state, "ranks", "[0,1]");
    expect(guest->welcome, "lost", "missing");
    refuses("not_lost", guest, "{'type':'restore','seat':0}");
}

TEST(only_those_who_caused_a_loss_or_ranked_before_them_can_undo_it)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    struct peer *cy = player("Cy");
    struct peer *di = player("Di");
    struct peer *eve = player("Eve");
    struct peer *restorers[] = {ana, ben, eve};
    for (int i = 0; i < 3; i++) {
        go_offline(ana);
        go_offline(di);
        outvote(2, ben, eve);
        come_back(ana);
        come_back(di);
        refuses("cannot_restore", cy, "{'type':'restore','seat':2}");
        refuses("cannot_restore", di, "{'type':'restore','seat':2}");
        refuses("cannot_restore", arrive(stage.code), "{'type':'restore','seat':2}");
        must(restorers[i], "{'type':'restore','seat':2}");
        expect(cy->welcome, "seats", "[2]");
    }
    must(cy, "{'type':'sit','name':'Cy'}");
}

TEST(an_approver_and_an_unapproved_claimant_can_give_a_seat_back)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = player("Ben");
    go_offline(ana);
    struct peer *guest = arrive(stage.code);
    must(guest, "{'type':'claim','seat':0}");
    must(ben, "{'type':'approve','seat':0}");
    refuses("cannot_restore", guest, "{'type':'restore','seat':0}");
    must(ben, "{'type':'restore','seat':0}");
    expect(guest->welcome, "seats", "[]");

    go_offline(ben);
    must(claim_unattended(0), "{'type':'restore','seat':0}");
    come_back(ana);
    expect(ana->welcome, "seats", "[0]");
    expect(ana->state, "ranks", "[0,1]");
}

TEST(a_removal_can_be_undone_without_undoing_an_older_claim)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *old_phone = player("Ben");
    go_offline(old_phone);
    struct peer *new_phone = arrive(stage.code);
    must(new_phone, "{'type':'claim','seat':1}");
    must(ana, "{'type':'approve','seat':1}");
    must(ana, "{'type':'remove','seat':1}");
    must(ana, "{'type':'restore','seat':1,'latest':true}");
    expect(new_phone->welcome, "seats", "[1]");

    must(ana, "{'type':'remove','seat':1}");
    must(ana, "{'type':'restore','seat':1}");
    expect(new_phone->welcome, "lost", "missing");
    come_back(old_phone);
    expect(old_phone->welcome, "seats", "[1]");
}

TEST(a_new_phone_that_is_robbed_takes_the_seat_back_for_itself)
{
    open_room("{'game':'rollem'}");
    go_offline(player("Ana"));
    struct peer *new_phone = claim_unattended(0);
    go_offline(new_phone);
    claim_unattended(0);
    come_back(new_phone);
    must(new_phone, "{'type':'restore','seat':0}");
    expect(new_phone->welcome, "seats", "[0]");
}

TEST(in_a_full_room_the_last_ranked_seat_makes_way)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *guest = player("Guest");
    outvote(0, guest, player("Guest"));
    for (int i = 0; i < 5; i++)
        must(guest, "{'type':'add_computer','level':'easy'}");
    struct peer *last = player("Last");
    must(ana, "{'type':'restore','seat':0}");
    expect(ana->state, "ranks", "[0,1,2,3,4,5,6,7]");
    expect(last->welcome, "lost.0.cause", "'displaced'");
    expect(last->welcome, "removed", "missing");
}

TEST(no_flood_and_no_date_pushes_an_earlier_persons_loss_out)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *guest = player("Guest");
    struct peer *puppet = player("Puppet");
    outvote(0, guest, puppet);
    stage.clock_error = 5000 * DAY;
    for (int seat = 2; seat < 2 + 2 * MAX_LOSSES; seat++) {
        must(guest, "{'type':'remove','seat':%d}", seat);
        become_a_stranger(puppet);
        must(puppet, "{'type':'sit','name':'Puppet'}");
    }
    must(guest, "{'type':'rights'}");
    assert_int_equal(json_array_size(at(guest->heard, "0.restore")), MAX_LOSSES);
    must(ana, "{'type':'restore','seat':0}");
}

TEST(a_loss_that_could_not_be_kept_does_not_happen)
{
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    struct peer *ben = arrive(stage.code);
    for (int seat = 1; seat <= MAX_LOSSES; seat++) {
        must(ben, "{'type':'sit','name':'Ben'}");
        must(ana, "{'type':'remove','seat':%d}", seat);
        become_a_stranger(ben);
    }
    struct peer *guest = player("Guest");
    struct peer *second_browser = player("Guest");
    refuses("cannot_remove", guest, "{'type':'remove','seat':0}");
    go_offline(ana);
    must(ben, "{'type':'claim','seat':0}");
    refuses("busy", guest, "{'type':'approve','seat':0}");
    go_offline(guest);
    go_offline(second_browser);
    pass_time(MINUTE);
    expect(ben->welcome, "seats", "[]");
}

TEST(no_crowd_keeps_out_someone_who_comes_for_a_lost_seat)
{
    stage.config.max_spectators = 2;
    crash(0);
    open_room("{'game':'rollem'}");
    struct peer *ana = player("Ana");
    go_offline(ana);
    claim_unattended(0);
    arrive(stage.code);
    arrive(stage.code);
    expect(arrive(stage.code)->heard, "0.code", "'too_many_spectators'");
    come_back(ana);
    must(ana, "{'type':'restore','seat':0}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(whoever_is_outvoted_takes_the_seat_back_and_shuts_the_guest_out),
        STAGED(a_claimed_seat_comes_back_whatever_has_happened_to_it),
        STAGED(only_those_who_caused_a_loss_or_ranked_before_them_can_undo_it),
        STAGED(an_approver_and_an_unapproved_claimant_can_give_a_seat_back),
        STAGED(a_removal_can_be_undone_without_undoing_an_older_claim),
        STAGED(a_new_phone_that_is_robbed_takes_the_seat_back_for_itself),
        STAGED(in_a_full_room_the_last_ranked_seat_makes_way),
        STAGED(no_flood_and_no_date_pushes_an_earlier_persons_loss_out),
        STAGED(a_loss_that_could_not_be_kept_does_not_happen),
        STAGED(no_crowd_keeps_out_someone_who_comes_for_a_lost_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
