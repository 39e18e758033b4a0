#include "net/transport/quotas.h"

#include "support/check.h"

static struct quota *hold(struct quotas *quotas, uint32_t number)
{
    struct address address = address_from_ipv4(&number);
    return quotas_hold(quotas, &address);
}

static void guess_wrong(struct quotas *quotas, uint32_t number, int64_t now)
{
    struct quota *quota = hold(quotas, number);
    assert_true(bucket_take(&quota->wrong_codes, WRONG_CODE_RATE, now));
    quotas_release(quotas, quota, now);
}

TEST(reconnecting_does_not_refill_an_allowance)
{
    struct quotas quotas;
    quotas_init(&quotas, 1);
    for (int i = 0; i < WRONG_CODE_RATE.burst; i++)
        guess_wrong(&quotas, 1, DAY);
    assert_false(bucket_allows(&hold(&quotas, 1)->wrong_codes, WRONG_CODE_RATE, DAY));
    assert_true(bucket_allows(&hold(&quotas, 2)->wrong_codes, WRONG_CODE_RATE, DAY));
    quotas_free(&quotas);
}

TEST(an_address_that_owes_nothing_is_forgotten)
{
    struct quotas quotas;
    quotas_init(&quotas, 1);
    quotas_release(&quotas, hold(&quotas, 1), DAY);
    assert_int_equal(quotas.by_key.count, 0);

    guess_wrong(&quotas, 1, DAY);
    guess_wrong(&quotas, 2, DAY + MINUTE);
    assert_int_equal(quotas.by_key.count, 1);
    quotas_free(&quotas);
}

TEST(the_table_is_bounded_and_keeps_those_who_are_connected)
{
    struct quotas quotas;
    quotas_init(&quotas, 1);
    hold(&quotas, 0)->websockets = 7;
    for (uint32_t number = 1; number <= MAX_IDLE_ADDRESSES + 100; number++)
        guess_wrong(&quotas, number, DAY);
    assert_int_equal(quotas.by_key.count, MAX_IDLE_ADDRESSES + 1);
    assert_int_equal(hold(&quotas, 0)->websockets, 7);
    quotas_free(&quotas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reconnecting_does_not_refill_an_allowance),
        cmocka_unit_test(an_address_that_owes_nothing_is_forgotten),
        cmocka_unit_test(the_table_is_bounded_and_keeps_those_who_are_connected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
