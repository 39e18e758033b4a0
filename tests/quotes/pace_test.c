#include "base/duration.h"
#include "base/rng.h"
#include "quotes/pace.h"
#include "support/check.h"

/* Makes a request as early as is allowed, and returns the wait that follows it. */
static int64_t request(struct pace *pace, bool succeeds)
{
    int64_t now = pace->next_at;
    pace_record(pace, succeeds, now);
    return pace->next_at - now;
}

TEST(failures_wait_ever_longer_up_to_an_hour_and_a_success_ends_that)
{
    struct pace pace = {0};
    assert_int_equal(request(&pace, false), 5 * SECOND);
    assert_int_equal(request(&pace, false), 10 * SECOND);
    for (int i = 0; i < 100; i++)
        request(&pace, false);
    assert_int_equal(request(&pace, false), HOUR);
    assert_int_equal(request(&pace, true), 0);
    assert_int_equal(request(&pace, false), 5 * SECOND);
}

TEST(the_default_service_fails_quietly_until_it_has_once_answered)
{
    struct pace pace = {0};
    assert_int_equal(pace_failure_level(&pace, false), LOG_DEBUG);
    assert_int_equal(pace_failure_level(&pace, true), LOG_INFO);
    request(&pace, false);
    assert_int_equal(pace_failure_level(&pace, true), LOG_DEBUG);
    request(&pace, true);
    assert_int_equal(pace_failure_level(&pace, false), LOG_INFO);
}

TEST(no_minute_holds_more_than_five_requests)
{
    struct pace pace = {0};
    struct rng rng = {1};
    int64_t times[1000];
    for (int i = 0; i < 1000; i++) {
        times[i] = pace.next_at;
        request(&pace, rng_below(&rng, 3) > 0);
        assert_true(i < 5 || times[i] - times[i - 5] > MINUTE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(failures_wait_ever_longer_up_to_an_hour_and_a_success_ends_that),
        cmocka_unit_test(the_default_service_fails_quietly_until_it_has_once_answered),
        cmocka_unit_test(no_minute_holds_more_than_five_requests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
