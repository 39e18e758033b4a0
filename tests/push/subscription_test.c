#include <string.h>

#include "push/rfc8291.h"
#include "push/subscription.h"
#include "support/check.h"

#define ENDPOINT "https://push.example.com/a"

static struct push_target target;

/* The refusal's code, or "" for none. A NULL member is left out. */
static const char *judge(const char *endpoint, const char *key, const char *auth)
{
    static const struct push_origins listed = {{"https://push.example.com"}, 1};
    json_t *subscription = json_pack("{s:s*,s:n,s:{s:s*,s:s*}}", "endpoint", endpoint,
                                     "expirationTime", "keys", "p256dh", key, "auth", auth);
    int service;
    struct refusal refusal = subscription_read(subscription, &listed, &target, &service);
    json_decref(subscription);
    return refused(refusal) ? refusal.code : "";
}

TEST(padded_and_plain_base64_mean_the_same)
{
    assert_string_equal(judge(ENDPOINT, RFC_BROWSER_KEY, RFC_AUTH), "");
    struct push_target first = target;
    assert_string_equal(first.endpoint, ENDPOINT);
    assert_string_equal(judge(ENDPOINT, RFC_BROWSER_KEY "=", "BTBZMqHH6r4Tts7J/aSIgg=="), "");
    assert_memory_equal(&first, &target, sizeof target);
}

TEST(keys_must_be_whole_and_on_the_curve)
{
    char off_curve[] = RFC_BROWSER_KEY;
    off_curve[50]++;
    assert_string_equal(judge(ENDPOINT, off_curve, RFC_AUTH), "bad_request");
    assert_string_equal(judge(ENDPOINT, NULL, RFC_AUTH), "bad_request");
    assert_string_equal(judge(ENDPOINT, RFC_AUTH, RFC_AUTH), "bad_request");
    assert_string_equal(judge(ENDPOINT, RFC_BROWSER_KEY, NULL), "bad_request");
    assert_string_equal(judge(ENDPOINT, RFC_BROWSER_KEY, RFC_AUTH "A"), "bad_request");
    assert_string_equal(judge(ENDPOINT, RFC_BROWSER_KEY, RFC_AUTH "=A"), "bad_request");
    assert_string_equal(judge(ENDPOINT, RFC_BROWSER_KEY, "BTBZMqHH6r4T!s7J_aSIgg"), "bad_request");
}

TEST(the_endpoint_is_needed_bounded_and_checked)
{
    char endpoint[PUSH_MAX_ENDPOINT + 2] = ENDPOINT;
    memset(endpoint + strlen(ENDPOINT), 'a', PUSH_MAX_ENDPOINT - strlen(ENDPOINT));
    assert_string_equal(judge(endpoint, RFC_BROWSER_KEY, RFC_AUTH), "");
    endpoint[PUSH_MAX_ENDPOINT] = 'a';
    assert_string_equal(judge(endpoint, RFC_BROWSER_KEY, RFC_AUTH), "bad_request");
    assert_string_equal(judge(NULL, RFC_BROWSER_KEY, RFC_AUTH), "bad_request");
    assert_string_equal(judge("https://example.com/a", RFC_BROWSER_KEY, RFC_AUTH),
                        "endpoint_not_allowed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(padded_and_plain_base64_mean_the_same),
        cmocka_unit_test(keys_must_be_whole_and_on_the_curve),
        cmocka_unit_test(the_endpoint_is_needed_bounded_and_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
