/* Two relatives who are never online together, and who come only when a notification calls them.
 * Meanwhile the server restarts, and their push service has bad moments. */
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"
#include "core/phones.h"
#include "core/plays.h"

enum { VISITS_A_DAY = 8, DAYS = 30 };

static const char *const GAMES_IN_TURN[] = {"rollem", "niya"};

static struct relative {
    const char *endpoint;
    struct peer *peer;
    int notifications; /* since their last visit */
} relatives[2];

static struct rng chance;
static int matches[2], finished;

static bool is(json_t *root, const char *path, const char *wanted)
{
    return strcmp(shown(at(root, path)), wanted) == 0;
}

/* Whoever sees a round end starts the next: of the other game, if it crowned a champion. */
static void start_next_round(struct peer *peer)
{
    if (is(peer->state, "match.champion", "null")) {
        must(peer, "{'type':'again'}");
        return;
    }
    matches[finished++ % 2]++;
    must(peer, "{'type':'change','game':'%s','options':{'match':2}}", GAMES_IN_TURN[finished % 2]);
}

/* Returns whether there was anything to do. */
static bool play_all(struct peer *peer, int seat)
{
    for (bool played = false;; played = true) {
        json_t *own = json_array_get(at(fresh(peer), "seats"), (size_t)seat);
        assert_true(is(peer->state, seat ? "seats.0.online" : "seats.1.online", "false"));
        assert_null(strstr(shown(at(peer->state, "seats")), "skippable"));
        assert_null(strstr(shown(at(peer->state, "seats")), "away"));
        if (is(peer->state, "over", "true"))
            start_next_round(peer);
        else if (!at(own, "awaited"))
            return played;
        else if (is(peer->state, "game", "'niya'"))
            place_any(peer);
        else
            finish_board(peer, seat);
    }
}

static void visit(int seat)
{
    struct relative *relative = &relatives[seat];
    /* A round's end and the start of the next may be told apart, but nothing is told twice. */
    assert_in_range(relative->notifications, 1, 2);
    relative->notifications = 0;
    come_back(relative->peer);
    must(relative->peer, SUBSCRIBE, relative->endpoint);
    assert_true(play_all(relative->peer, seat));
    if (rng_below(&chance, 4) == 0)
        crash(SECOND); /* with the socket open, and the push under way */
    else
        go_offline(relative->peer);
}

static void deliver_pushes(void)
{
    for (;;) {
        bool works = rng_below(&chance, 4) > 0;
        const char *push = answer_push(works ? PUSH_ACCEPTED : PUSH_TRY_AGAIN, 0);
        if (strcmp(push, "nothing") == 0)
            return;
        relatives[*push - '0'].notifications += works;
    }
}

static void pass_hours(int hours)
{
    for (int i = 0; i < 6 * hours; i++) {
        stage.now += 10 * MINUTE;
        run_turns();
        deliver_pushes();
        if (rng_below(&chance, 50) == 0)
            crash(0);
    }
}

TEST(two_people_who_never_meet_finish_matches_of_both_games)
{
    chance.state = 1;
    int64_t end = stage.now + DAYS * DAY;
    open_room("{'game':'rollem','options':{'match':2}}");
    struct peer *ana = player("Ana");
    finish_board(ana, 0);
    must(ana, "{'type':'pace','pace':'days'}");
    must(ana, SUBSCRIBE, "0/ana");
    go_offline(ana);
    pass_hours(12);

    struct peer *ben = player("Ben");
    must(ben, SUBSCRIBE, "1/ben");
    must(ben, "{'type':'again'}");
    play_all(ben, 1);
    go_offline(ben);
    relatives[0] = (struct relative){"0/ana", ana, 0};
    relatives[1] = (struct relative){"1/ben", ben, 0};

    for (int seat = 0; stage.now < end; seat = 1 - seat) {
        pass_hours(24 / VISITS_A_DAY);
        assert_int_equal(relatives[1 - seat].notifications, 0);
        visit(seat);
    }
    assert_in_range(matches[0], 3, 100);
    assert_in_range(matches[1], 3, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(two_people_who_never_meet_finish_matches_of_both_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
