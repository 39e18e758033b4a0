#include "base/bucket.h"
#include "base/duration.h"
#include "base/map.h"
#include "base/rng.h"
#include "base/timers.h"
#include "support/check.h"

enum { KEYS = 200, STEPS = 20000 };

TEST(a_map_agrees_with_an_array)
{
    static char values[KEYS];
    bool present[KEYS] = {0};
    size_t count = 0;
    struct map map = {0};
    struct rng rng = {1};
    for (int step = 0; step < STEPS; step++) {
        int key = rng_below(&rng, KEYS);
        assert_ptr_equal(map_get(&map, (uint64_t)key), present[key] ? &values[key] : NULL);
        count -= present[key];
        present[key] = rng_below(&rng, 2);
        count += present[key];
        if (present[key])
            map_put(&map, (uint64_t)key, &values[key]);
        else
            map_remove(&map, (uint64_t)key);
        assert_int_equal(map.count, count);
    }
    for (size_t cursor = 0; map_next(&map, &cursor);)
        count--;
    assert_int_equal(count, 0);
    map_clear(&map);
}

TEST(timers_agree_with_an_array)
{
    struct timer each[KEYS] = {0};
    int64_t due[KEYS];
    for (int i = 0; i < KEYS; i++)
        due[i] = NEVER;
    struct timers timers = {0};
    struct rng rng = {1};
    for (int step = 0; step < STEPS; step++) {
        int i = rng_below(&rng, KEYS);
        int64_t at = rng_below(&rng, 1000);
        if (step % 5 == 0) {
            timers_cancel(&timers, &each[i]);
            due[i] = NEVER;
        } else if (step % 5 == 1) {
            struct timer *taken = timers_take_due(&timers, at);
            assert_true(taken ? due[taken - each] <= at : timers_next(&timers) > at);
            if (taken)
                due[taken - each] = NEVER;
        } else {
            timers_advance(&timers, &each[i], at);
            due[i] = earlier(due[i], at);
        }
        int64_t next = NEVER;
        for (int j = 0; j < KEYS; j++)
            next = earlier(next, due[j]);
        assert_int_equal(timers_next(&timers), next);
    }
    timers_free(&timers);
}

TEST(a_bucket_allows_a_burst_then_one_an_interval)
{
    struct rate rate = {.burst = 3, .interval = SECOND};
    struct bucket bucket = {0};
    for (int64_t now = DAY; now <= 2 * DAY; now += DAY) {
        for (int i = 0; i < 3; i++)
            assert_true(bucket_take(&bucket, rate, now));
        assert_false(bucket_take(&bucket, rate, now + SECOND - 1));
        assert_true(bucket_take(&bucket, rate, now + SECOND));
        assert_false(bucket_take(&bucket, rate, now + SECOND));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_agrees_with_an_array),
        cmocka_unit_test(timers_agree_with_an_array),
        cmocka_unit_test(a_bucket_allows_a_burst_then_one_an_interval),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
