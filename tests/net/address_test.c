#include "net/transport/address.h"

#include <stdio.h>

#include "base/memory.h"
#include "support/check.h"

static struct address address_of(const char *text)
{
    struct address address;
    assert_true(address_parse(text, &address));
    return address;
}

static uint64_t key_of(const char *text)
{
    struct address address = address_of(text);
    return address_key(&address);
}

static bool trusts(const char *list, const char *text)
{
    struct proxies proxies;
    struct address address = address_of(text);
    assert_true(proxies_parse(list, &proxies));
    return proxies_include(&proxies, &address);
}

static void expect_client(const char *peer, const char *forwarded_for, const char *expected)
{
    struct proxies proxies;
    assert_true(proxies_parse("127.0.0.1, 10.0.0.0/8", &proxies));
    struct address client = proxies_find_client(&proxies, address_of(peer), forwarded_for);
    char text[ADDRESS_TEXT_SIZE];
    address_format(&client, text);
    assert_string_equal(text, expected);
}

TEST(ipv4_is_one_address_however_the_socket_reports_it)
{
    assert_int_equal(key_of("192.0.2.1"), key_of("::ffff:192.0.2.1"));
    assert_int_not_equal(key_of("192.0.2.1"), key_of("192.0.2.2"));
}

TEST(ipv6_counts_by_its_first_64_bits)
{
    assert_int_equal(key_of("2001:db8:0:1::1"), key_of("2001:db8:0:1:ffff::2"));
    assert_int_not_equal(key_of("2001:db8:0:1::1"), key_of("2001:db8:0:2::1"));
}

TEST(wildcards_and_loopbacks_are_known_in_both_families)
{
    static const struct {
        const char *text;
        bool any, loopback;
    } cases[] = {
        {"0.0.0.0", true, false}, {"::", true, false},         {"127.0.0.2", false, true},
        {"::1", false, true},     {"192.0.2.1", false, false}, {"2001:db8::", false, false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct address address = address_of(cases[i].text);
        assert_int_equal(address_is_any(&address), cases[i].any);
        assert_int_equal(address_is_loopback(&address), cases[i].loopback);
    }
}

TEST(a_range_ends_at_its_bit)
{
    assert_true(trusts("172.16.0.0/12", "172.31.255.255"));
    assert_false(trusts("172.16.0.0/12", "172.32.0.0"));
    assert_false(trusts("172.16.0.0/12", "172.15.255.255"));
    assert_true(trusts("192.0.2.1", "192.0.2.1"));
    assert_false(trusts("192.0.2.1", "192.0.2.0"));
    assert_true(trusts("::1,fc00::/7", "fd12::1"));
    assert_false(trusts("::1,fc00::/7", "fe00::1"));
    assert_true(trusts("0.0.0.0/0", "198.51.100.7"));
    assert_false(trusts("0.0.0.0/0", "2001:db8::1"));
}

TEST(a_bad_list_of_proxies_is_refused)
{
    static const char *const lists[] = {
        "",       "example.com", "10.0.0.0/33",  "::/129", "10.0.0.0/",    "10.0.0.0/-1",
        "10.0.0", "10.0.0.1,",   "10.0.0.0/8/8", "/8",     "10.0.0.1 ::1",
    };
    struct proxies proxies;
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        assert_false(proxies_parse(lists[i], &proxies));
}

TEST(the_list_of_proxies_is_bounded)
{
    char list[8 * MAX_TRUSTED_PROXIES] = "::1";
    size_t length = 3;
    struct proxies proxies;
    for (int count = 1; count <= MAX_TRUSTED_PROXIES + 1; count++) {
        assert_int_equal(proxies_parse(list, &proxies), count <= MAX_TRUSTED_PROXIES);
        length += (size_t)snprintf(list + length, sizeof list - length, ",::1");
    }
}

TEST(only_a_trusted_proxy_can_name_the_client)
{
    expect_client("198.51.100.7", "192.0.2.1", "198.51.100.7");
    expect_client("127.0.0.1", "192.0.2.1", "192.0.2.1");
    expect_client("127.0.0.1", "", "127.0.0.1");
}

TEST(what_the_client_wrote_itself_is_ignored)
{
    expect_client("127.0.0.1", "203.0.113.9,  192.0.2.1", "192.0.2.1");
    expect_client("127.0.0.1", "203.0.113.9, 192.0.2.1, 10.1.1.1", "192.0.2.1");
    expect_client("127.0.0.1", "203.0.113.9, unknown", "127.0.0.1");
}

TEST(a_forwarded_address_may_have_a_port)
{
    expect_client("127.0.0.1", "192.0.2.1:4711", "192.0.2.1");
    expect_client("127.0.0.1", "[2001:db8::1]:4711", "[2001:db8::1]");
    expect_client("127.0.0.1", "2001:db8::1", "[2001:db8::1]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ipv4_is_one_address_however_the_socket_reports_it),
        cmocka_unit_test(ipv6_counts_by_its_first_64_bits),
        cmocka_unit_test(wildcards_and_loopbacks_are_known_in_both_families),
        cmocka_unit_test(a_range_ends_at_its_bit),
        cmocka_unit_test(a_bad_list_of_proxies_is_refused),
        cmocka_unit_test(the_list_of_proxies_is_bounded),
        cmocka_unit_test(only_a_trusted_proxy_can_name_the_client),
        cmocka_unit_test(what_the_client_wrote_itself_is_ignored),
        cmocka_unit_test(a_forwarded_address_may_have_a_port),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
