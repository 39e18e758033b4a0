#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "quotes/reply.h"
#include "support/check.h"

static struct quote quotes[3];

static int parse(const char *body)
{
    return reply_parse(body, strlen(body), quotes, COUNT_OF(quotes));
}

TEST(one_object_is_one_quote)
{
    assert_int_equal(parse("{\"_id\":\"x\",\"content\":\"Roll on.\",\"author\":\"A Die\"}"), 1);
    assert_string_equal(quotes[0].text, "Roll on.");
    assert_string_equal(quotes[0].author, "A Die");
}

TEST(an_array_gives_its_good_quotes_in_order_while_there_is_room)
{
    assert_int_equal(parse("[{\"content\":\"a\",\"author\":\"x\"},7,{\"author\":\"y\"},"
                           "{\"content\":\"b\"},{\"content\":\"c\",\"author\":null},"
                           "{\"content\":\"d\"}]"),
                     3);
    assert_string_equal(quotes[0].text, "a");
    assert_string_equal(quotes[1].text, "b");
    assert_string_equal(quotes[1].author, "");
    assert_string_equal(quotes[2].text, "c");
}

TEST(text_is_trimmed_and_otherwise_kept_as_it_is)
{
    assert_int_equal(parse("{\"content\":\" \\u00a0<b>Caf\\u00e9</b>  \\ud83c\\udfb2 \"}"), 1);
    assert_string_equal(quotes[0].text, "<b>Caf\xc3\xa9</b>  \xf0\x9f\x8e\xb2");
}

TEST(a_reply_without_a_usable_quote_gives_none)
{
    const char *const bodies[] = {
        "",
        "[]",
        "null",
        "<html>",
        "[{\"content\":\"cut\"}",
        "{\"statusCode\":429,\"statusMessage\":\"Too Many Requests\"}",
        "{\"content\":5}",
        "{\"content\":\"  \"}",
        "{\"content\":\"a\\nb\"}",
        "{\"content\":\"a\\u0000b\"}",
        "{\"content\":\"a\\u202eb\"}",
        "{\"content\":\"a\\u2028b\"}",
        "{\"content\":\"a\xff\"}",
        "{\"content\":\"a\",\"author\":\"\\u001b[31m\"}",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        if (parse(bodies[i]) != 0)
            fail_msg("accepted %s", bodies[i]);
}

static int parse_lengths(int text, int author, int padding)
{
    static char body[2 * REPLY_MAX_BYTES];
    snprintf(body, sizeof body, "{\"content\":\"%0*d\",\"author\":\"%0*d\"}%*s", text, 0, author, 0,
             padding, "");
    return parse(body);
}

TEST(what_is_too_long_is_dropped_and_not_cut)
{
    assert_int_equal(parse_lengths(280, 80, 0), 1);
    assert_int_equal(strlen(quotes[0].text), 280);
    assert_int_equal(parse_lengths(281, 80, 0), 0);
    assert_int_equal(parse_lengths(280, 81, 0), 0);
    assert_int_equal(parse_lengths(1, 1, REPLY_MAX_BYTES), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_object_is_one_quote),
        cmocka_unit_test(an_array_gives_its_good_quotes_in_order_while_there_is_room),
        cmocka_unit_test(text_is_trimmed_and_otherwise_kept_as_it_is),
        cmocka_unit_test(a_reply_without_a_usable_quote_gives_none),
        cmocka_unit_test(what_is_too_long_is_dropped_and_not_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
