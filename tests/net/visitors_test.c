#include "net/transport/visitors.h"

#include "support/check.h"

static struct visitor *hold(struct visitors *visitors, uint32_t number)
{
    struct address address = address_from_ipv4(&number);
    return visitors_hold(visitors, &address);
}

static void guess_wrong(struct visitors *visitors, uint32_t number, int64_t now)
{
    struct visitor *visitor = hold(visitors, number);
    assert_true(bucket_take(&visitor->wrong_codes, WRONG_CODE_RATE, now));
    visitors_release(visitors, visitor, now);
}

TEST(reconnecting_does_not_refill_an_allowance)
{
    struct visitors visitors;
    visitors_init(&visitors, 1);
    for (int i = 0; i < WRONG_CODE_RATE.burst; i++)
        guess_wrong(&visitors, 1, DAY);
    assert_false(bucket_allows(&hold(&visitors, 1)->wrong_codes, WRONG_CODE_RATE, DAY));
    assert_true(bucket_allows(&hold(&visitors, 2)->wrong_codes, WRONG_CODE_RATE, DAY));
    visitors_free(&visitors);
}

TEST(an_address_that_owes_nothing_is_forgotten)
{
    struct visitors visitors;
    visitors_init(&visitors, 1);
    visitors_release(&visitors, hold(&visitors, 1), DAY);
    assert_int_equal(visitors.by_key.count, 0);

    guess_wrong(&visitors, 1, DAY);
    guess_wrong(&visitors, 2, DAY + MINUTE);
    assert_int_equal(visitors.by_key.count, 1);
    visitors_free(&visitors);
}

TEST(the_table_is_bounded_and_keeps_those_who_are_connected)
{
    struct visitors visitors;
    visitors_init(&visitors, 1);
    hold(&visitors, 0)->websockets = 7;
    for (uint32_t number = 1; number <= MAX_IDLE_ADDRESSES + 100; number++)
        guess_wrong(&visitors, number, DAY);
    assert_int_equal(visitors.by_key.count, MAX_IDLE_ADDRESSES + 1);
    assert_int_equal(hold(&visitors, 0)->websockets, 7);
    visitors_free(&visitors);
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
