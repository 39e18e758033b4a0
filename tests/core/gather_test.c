#include <string.h>

#include "core/limits.h"
#include "core/stage.h"

static struct peer *lone_player(const char *name)
{
    open_room("{'game':'rollem'}");
    struct peer *peer = player(name);
    pass_time(SECOND);
    return peer;
}

/* Something that has to be saved, with no time passing. Whether it was answered. */
static bool rename_now(struct peer *peer)
{
    static int count;
    post(peer, "{'type':'rename','seat':0,'name':'Player %d'}", ++count);
    json_array_clear(peer->heard);
    run_turns();
    return strcmp(types_heard(peer), "state") == 0;
}

TEST(requests_wait_a_moment_after_two_rooms_commit_close_together)
{
    struct peer *ana = lone_player("Ana");
    struct peer *ben = lone_player("Ben");
    assert_true(rename_now(ana));
    assert_true(rename_now(ben));

    assert_false(rename_now(ana));
    assert_false(rename_now(ben));
    assert_int_equal(hub_next_tick(stage.hub), stage.now + GROUP_COMMIT_WAIT);
    pass_time(GROUP_COMMIT_WAIT);
    assert_string_equal(types_heard(ana), "state");
    assert_string_equal(types_heard(ben), "state");
}

TEST(rooms_that_commit_further_apart_never_wait)
{
    struct peer *ana = lone_player("Ana");
    struct peer *ben = lone_player("Ben");
    for (int i = 0; i < 10; i++) {
        struct peer *peer = i % 2 ? ben : ana;
        assert_true(rename_now(peer));
        assert_true(rename_now(peer));
        pass_time(GROUP_COMMIT_WAIT + 1);
    }
}

TEST(a_room_on_its_own_stops_waiting_however_fast_it_plays)
{
    struct peer *ana = lone_player("Ana");
    struct peer *ben = lone_player("Ben");
    assert_true(rename_now(ana));
    assert_true(rename_now(ben));
    pass_time(GROUP_COMMIT_WAIT);
    for (int i = 0; i < 10; i++)
        assert_true(rename_now(ben));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(requests_wait_a_moment_after_two_rooms_commit_close_together),
        STAGED(rooms_that_commit_further_apart_never_wait),
        STAGED(a_room_on_its_own_stops_waiting_however_fast_it_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
