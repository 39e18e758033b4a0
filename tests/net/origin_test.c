#include "net/http/origin.h"

#include <string.h>

#include "base/memory.h"
#include "support/check.h"

TEST(a_page_of_the_same_host_is_allowed)
{
    assert_true(origin_allowed("http://192.0.2.1:8080", "192.0.2.1:8080", ""));
    assert_true(origin_allowed("https://example.com", "Example.COM", ""));
    assert_true(origin_allowed("https://example.com", "example.com:443", ""));
    assert_true(origin_allowed("http://[::1]:8080", "[::1]:8080", ""));
}

TEST(a_page_of_any_other_site_is_refused)
{
    static const char *const origins[] = {
        "",
        "null",
        "example.com",
        "https://",
        "https://example.org",
        "https://example.com.example.org",
        "https://example.com@example.org",
        "https://an-example.com",
        "https://example.com:8443",
        "https://example.com:",
        "https://example.com/",
        "https://[",
        "https:/example.com",
        "https:///example.com",
        "https://u@example.com",
        "https://example%2ecom",
        "https://example.com?",
        "ftp://example.com",
    };
    for (size_t i = 0; i < COUNT_OF(origins); i++)
        assert_false(origin_allowed(origins[i], "example.com", "https://example.com/"));
    assert_false(origin_allowed("https://example.com", "", ""));
}

TEST(the_public_url_stands_in_for_a_host_that_a_proxy_rewrote)
{
    const char *url = "https://example.com/games/";
    assert_true(origin_allowed("https://example.com", "127.0.0.1:8080", url));
    assert_true(origin_allowed("http://127.0.0.1:8080", "127.0.0.1:8080", url));
    assert_false(origin_allowed("http://example.com", "127.0.0.1:8080", url));
}

TEST(a_site_url_ends_with_one_slash)
{
    char url[SITE_URL_SIZE];
    assert_true(site_url_parse("https://example.com", url));
    assert_string_equal(url, "https://example.com/");
    assert_true(site_url_parse("http://example.com:81/games/", url));
    assert_string_equal(url, "http://example.com:81/games/");
}

TEST(a_bad_site_url_is_refused)
{
    static const char *const texts[] = {
        "",
        "example.com",
        "https:///",
        "https://a:65536",
        "https://u@a",
        "https://a/?b",
        "https://a/#b",
        "https://a/b c",
        "https://a\"><b",
    };
    char url[SITE_URL_SIZE];
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_false(site_url_parse(texts[i], url));

    char too_long[SITE_URL_SIZE] = "https://";
    memset(too_long + strlen(too_long), 'a', sizeof too_long - strlen(too_long) - 1);
    assert_false(site_url_parse(too_long, url));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_page_of_the_same_host_is_allowed),
        cmocka_unit_test(a_page_of_any_other_site_is_refused),
        cmocka_unit_test(the_public_url_stands_in_for_a_host_that_a_proxy_rewrote),
        cmocka_unit_test(a_site_url_ends_with_one_slash),
        cmocka_unit_test(a_bad_site_url_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
