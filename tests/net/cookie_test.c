#include "net/http/cookie.h"

#include "base/memory.h"
#include "support/check.h"

#define VALUE "01000000000000000000000000000000"
#define OTHER "02000000000000000000000000000000"
#define FLAGS "; Max-Age=34560000; HttpOnly; SameSite=Lax"

/* The first byte of the value that counts, or 0. */
static int found(const char *header, const char *site_url)
{
    struct device_secret secret;
    return cookie_find(header, site_url, &secret) ? secret.bytes[0] : 0;
}

TEST(the_name_and_attributes_suit_the_site)
{
    static const char *const cases[][2] = {
        {"http://a.test", "set-cookie: rollem=" VALUE "; Path=/" FLAGS "\r\n"},
        {"http://[::1]:81/", "set-cookie: rollem-81=" VALUE "; Path=/" FLAGS "\r\n"},
        {"https://a.test:443/", "set-cookie: __Host-rollem=" VALUE "; Path=/" FLAGS "; Secure\r\n"},
        {"https://a.test/games/",
         "set-cookie: __Secure-rollem=" VALUE "; Path=/games/" FLAGS "; Secure\r\n"},
        {"http://a.test/;Domain=test/", "set-cookie: rollem=" VALUE "; Path=/" FLAGS "\r\n"},
        {"https://a b", "set-cookie: rollem=" VALUE "; Path=/" FLAGS "\r\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char line[SET_COOKIE_SIZE];
        cookie_format(&(struct device_secret){{1}}, cases[i][0], line);
        assert_string_equal(line, cases[i][1]);
    }
}

TEST(the_first_good_value_of_the_right_name_counts)
{
    const char *site = "http://a.test";
    assert_int_equal(found("a=b;; rollem=; rollem=x;rollem=" VALUE " ; rollem=" OTHER, site), 1);
    assert_int_equal(found("rollem-81=" OTHER "; xrollem=" OTHER "; Rollem=" OTHER, site), 0);
    assert_int_equal(found("rollem=" VALUE "0; a=rollem=" VALUE, site), 0);
}

TEST(https_ignores_a_name_that_anyone_could_have_set)
{
    assert_int_equal(found("rollem=" OTHER "; __Secure-rollem=" OTHER "; __host-rollem=" OTHER,
                           "https://a.test"),
                     0);
    assert_int_equal(found("rollem=" OTHER "; __Host-rollem=" VALUE, "https://a.test/games/"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_name_and_attributes_suit_the_site),
        cmocka_unit_test(the_first_good_value_of_the_right_name_counts),
        cmocka_unit_test(https_ignores_a_name_that_anyone_could_have_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
