#include "answers.h"
#include "base/memory.h"

TEST(counts_days_and_knows_their_weekdays)
{
    assert_int_equal(day_of("2000-01-01").number, 10957);
    assert_int_equal(day_of("2199-12-31").number, 84005);
    assert_int_equal(day_of("2028-03-01").number - day_of("2028-02-29").number, 1);
    assert_int_equal(day_of_week(day_of("2027-01-04")), 0);
    assert_int_equal(day_of_week(day_of("2027-01-10")), 6);
}

TEST(refuses_whatever_is_not_a_day_in_range)
{
    static const char *const TEXTS[] = {
        "",           "today",       "2027-1-4",         "20270104",   "2027/01/04", "04-01-2027",
        "2027-01-0",  "2027-01-04 ", "2027-01-04T00:00", "+027-01-04", "2027-00-10", "2027-13-01",
        "2027-01-00", "2027-04-31",  "2027-02-29",       "2100-02-29", "2027-01-99", "1999-12-31",
        "2200-01-01", "0000-00-00",  "2027-0\xd9\xa1-4",
    };
    struct day day;
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++)
        assert_refused(day_parse(TEXTS[i], &day), "bad_date");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_days_and_knows_their_weekdays),
        cmocka_unit_test(refuses_whatever_is_not_a_day_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
