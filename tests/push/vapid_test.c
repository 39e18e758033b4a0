/* tests/support/push-service.js checks the signature and the claims, with Node's own crypto. */
#include <stdlib.h>
#include <string.h>

#include "base/duration.h"
#include "base/memory.h"
#include "push/rfc8291.h"
#include "push/vapid.h"
#include "support/check.h"

TEST(a_token_is_kept_for_an_hour_and_for_one_origin)
{
    uint8_t secret[PUSH_SECRET_SIZE];
    assert_true(base64url_decode(RFC_SENDER_SECRET, secret, sizeof secret));
    struct vapid vapid;
    vapid_init(&vapid, secret, "https://example.com/");
    assert_string_equal(vapid.public_key, RFC_SENDER_KEY);

    const int64_t start = 20000 * DAY;
    char *first = memory_copy_text(vapid_header(&vapid, "https://a.example", start));
    assert_non_null(strstr(first, ", k=" RFC_SENDER_KEY));
    assert_string_not_equal(vapid_header(&vapid, "https://b.example", start), first);
    assert_string_equal(vapid_header(&vapid, "https://a.example", start + HOUR - 1), first);
    assert_string_not_equal(vapid_header(&vapid, "https://a.example", start + HOUR), first);
    free(first);
    vapid_free(&vapid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_token_is_kept_for_an_hour_and_for_one_origin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
