#include <string.h>

#include "push/base64url.h"
#include "push/encryption.h"
#include "push/rfc8291.h"
#include "support/check.h"

TEST(the_example_of_the_rfc_comes_out_byte_for_byte)
{
    struct push_target target;
    struct message_entropy entropy;
    assert_true(base64url_decode(RFC_BROWSER_KEY, target.public_key, sizeof target.public_key));
    assert_true(base64url_decode(RFC_AUTH, target.auth, sizeof target.auth));
    assert_true(base64url_decode(RFC_SENDER_SECRET, entropy.secret, sizeof entropy.secret));
    assert_true(base64url_decode(RFC_SALT, entropy.salt, sizeof entropy.salt));

    uint8_t body[sizeof RFC_TEXT - 1 + ENCRYPTION_OVERHEAD];
    char text[BASE64URL_SIZE(sizeof body)];
    assert_true(encrypt_message(&target, &entropy, RFC_TEXT, strlen(RFC_TEXT), body));
    base64url_encode(body, sizeof body, text);
    assert_string_equal(text, RFC_BODY);

    target.public_key[40] ^= 1;
    assert_false(encrypt_message(&target, &entropy, RFC_TEXT, strlen(RFC_TEXT), body));
}

TEST(a_secret_beyond_the_order_of_the_curve_still_gives_a_sound_pair)
{
    uint8_t secret[PUSH_SECRET_SIZE];
    memset(secret, 0xff, sizeof secret);
    struct key_pair pair = key_pair_from(secret);
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new(pair.key, NULL);
    assert_int_equal(EVP_PKEY_check(context), 1);
    EVP_PKEY_CTX_free(context);
    EVP_PKEY_free(pair.key);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_of_the_rfc_comes_out_byte_for_byte),
        cmocka_unit_test(a_secret_beyond_the_order_of_the_curve_still_gives_a_sound_pair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
