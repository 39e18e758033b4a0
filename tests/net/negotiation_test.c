#include "net/http/negotiation.h"

#include "support/check.h"

TEST(gzip_goes_only_to_those_who_take_it)
{
    assert_true(accepts_gzip("gzip"));
    assert_true(accepts_gzip("br, GZIP;q=0.5, deflate"));
    assert_true(accepts_gzip("gzip;q=0.001"));
    assert_true(accepts_gzip("*"));
    assert_false(accepts_gzip(""));
    assert_false(accepts_gzip("identity, notgzip"));
    assert_false(accepts_gzip("gzip;q=0"));
    assert_false(accepts_gzip("*, gzip ; q=0.000"));
    assert_false(accepts_gzip("*;q=0"));
}

TEST(an_etag_matches_weakly_and_in_a_list)
{
    assert_true(etag_matches("\"ab12\"", "ab12"));
    assert_true(etag_matches("\"other\", W/\"ab12\"", "ab12"));
    assert_true(etag_matches("*", "ab12"));
    assert_false(etag_matches("", "ab12"));
    assert_false(etag_matches("ab12", "ab12"));
    assert_false(etag_matches("\"ab1\"", "ab12"));
    assert_false(etag_matches("\"ab123\"", "ab12"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gzip_goes_only_to_those_who_take_it),
        cmocka_unit_test(an_etag_matches_weakly_and_in_a_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
