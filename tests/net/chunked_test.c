#include "net/transport/chunked.h"

#include "base/memory.h"
#include "support/check.h"

/* What the byte that it stopped at was. */
static enum chunked_byte decode(const char *text, char *content)
{
    struct chunked body = {0};
    enum chunked_byte byte = CHUNKED_FRAMING;
    for (; *text && byte != CHUNKED_LAST && byte != CHUNKED_INVALID; text++) {
        byte = chunked_read(&body, *text);
        if (byte == CHUNKED_CONTENT)
            *content++ = *text;
    }
    *content = '\0';
    return byte;
}

TEST(chunks_are_joined_without_their_extensions_and_trailers)
{
    char content[64];
    assert_int_equal(
        decode("3\r\n0\r\n\r\n00A ;a=\"b\"\r\n0123456789\r\n0\r\nSum: 1\r\n\r\n", content),
        CHUNKED_LAST);
    assert_string_equal(content, "0\r\n0123456789");
}

TEST(a_body_ends_only_with_the_empty_line_after_its_last_chunk)
{
    char content[64];
    assert_int_equal(decode("1\r\na\r\n0\r\n", content), CHUNKED_FRAMING);
    assert_int_equal(decode("0\r\nSum: 1\r\n", content), CHUNKED_FRAMING);
    assert_int_equal(decode("0\r\n\r\n", content), CHUNKED_LAST);
}

TEST(bad_framing_is_refused)
{
    static const char *const texts[] = {"\r\n",          "{}",      "-1\r\n", "0x1\r\n",
                                        "100000000\r\n", "1\r\nab", "P"};
    char content[64];
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_int_equal(decode(texts[i], content), CHUNKED_INVALID);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chunks_are_joined_without_their_extensions_and_trailers),
        cmocka_unit_test(a_body_ends_only_with_the_empty_line_after_its_last_chunk),
        cmocka_unit_test(bad_framing_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
