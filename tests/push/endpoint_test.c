/* These addresses are only ever parsed: nothing here can open a connection. */
#include "base/memory.h"
#include "push/endpoint.h"
#include "support/check.h"

static const struct push_origins NONE;

TEST(the_browsers_own_services_are_allowed_and_told_apart)
{
    static const struct {
        const char *endpoint, *origin, *name;
    } cases[] = {
        {"https://fcm.googleapis.com/fcm/send/a:b", "https://fcm.googleapis.com", "Google"},
        {"HTTPS://FCM.googleapis.com:443/wp/a@b", "https://fcm.googleapis.com", "Google"},
        {"https://android.googleapis.com/gcm/a", "https://android.googleapis.com", "Google"},
        {"https://jmt17.google.com/fcm/send/a", "https://jmt17.google.com", "Google"},
        {"https://updates.push.services.mozilla.com/wpush/v2/a",
         "https://updates.push.services.mozilla.com", "Mozilla"},
        {"https://wns2-par02p.notify.windows.com/w/?token=a%2b",
         "https://wns2-par02p.notify.windows.com", "Microsoft"},
        {"https://web.push.apple.com/a", "https://web.push.apple.com", "Apple"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char origin[ORIGIN_SIZE];
        int service = endpoint_service(cases[i].endpoint, &NONE, origin);
        assert_in_range(service, 0, BROWSER_SERVICES - 1);
        assert_string_equal(origin, cases[i].origin);
        assert_memory_equal(service_name(service), cases[i].name, 5);
    }
}

TEST(whatever_only_looks_like_one_is_refused)
{
    static const char *const endpoints[] = {
        "",
        "fcm.googleapis.com/a",
        "http://fcm.googleapis.com/a",
        "ftp://fcm.googleapis.com/a",
        "https:/fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com./a",
        "https://fcm.googleapis.com.example.com/a",
        "https://fcm.googleapis.com@example.com/a",
        "https://fcm.googleapis.com:443@example.com/a",
        "https://fcm.googleapis.com@fcm.googleapis.com/a",
        "https://me@fcm.googleapis.com/a",
        "https://example.com\\@fcm.googleapis.com/a",
        "https://example.com#.push.apple.com/a",
        "https://example.com?.push.apple.com/a",
        "https://example.com/.push.apple.com",
        "https://example.com%2f.push.apple.com/a",
        "https://fcm%2egoogleapis.com/a",
        "https://storage.googleapis.com/a",
        "https://push.apple.com/a",
        "https://.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a b",
        "https://fcm.googleapis.com/a\r\nHost: example.com",
        "https://fcm.googleapis.com/\xc3\xa9",
        "https://localhost/a",
        "https://127.0.0.1/a",
        "https://[::1]/a",
        "file:///a",
    };
    for (size_t i = 0; i < COUNT_OF(endpoints); i++) {
        char origin[ORIGIN_SIZE];
        if (endpoint_service(endpoints[i], &NONE, origin) != NO_SERVICE)
            fail_msg("allowed %s", endpoints[i]);
    }
}

TEST(a_listed_origin_allows_exactly_its_scheme_host_and_port)
{
    struct push_origins listed;
    char origin[ORIGIN_SIZE];
    assert_true(
        push_origins_parse(" https://Push.Example.com:443/ , http://127.0.0.1:9000,", &listed));
    assert_int_equal(endpoint_service("https://push.example.com/a", &listed, origin), 4);
    assert_int_equal(endpoint_service("http://127.0.0.1:9000/a", &listed, origin), 5);

    static const char *const others[] = {
        "http://push.example.com/a", "https://a.push.example.com/a", "https://127.0.0.1:9000/a",
        "http://127.0.0.1:900/a",    "http://127.0.0.1:9001/a",      "http://127.0.0.1/a",
    };
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_int_equal(endpoint_service(others[i], &listed, origin), NO_SERVICE);
}

TEST(a_list_holds_up_to_eight_origins_and_nothing_else)
{
#define FOUR "http://a,http://b,http://c,http://d,"
    struct push_origins listed;
    assert_true(push_origins_parse(FOUR FOUR, &listed));
    static const char *const lists[] = {
        (FOUR FOUR "http://e"),  "push.example.com",      "https://example.com/path",
        "https://example.com?a", "https://*.example.com", "ftp://example.com",
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        if (push_origins_parse(lists[i], &listed))
            fail_msg("took %s", lists[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_browsers_own_services_are_allowed_and_told_apart),
        cmocka_unit_test(whatever_only_looks_like_one_is_refused),
        cmocka_unit_test(a_listed_origin_allows_exactly_its_scheme_host_and_port),
        cmocka_unit_test(a_list_holds_up_to_eight_origins_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
