#include <stdlib.h>
#include <string.h>

#include "core/model/code.h"
#include "core/model/name.h"
#include "support/check.h"

#define FAMILY "👨\u200d👩\u200d👧\u200d👦"

static void expect_name(const char *typed, const char *wanted)
{
    struct name *name = NULL;
    struct refusal refusal = name_clean(typed, &name);
    assert_string_equal(refused(refusal) ? refusal.code : name->text, wanted);
    name_release(name);
}

static const char *repeated(const char *piece, size_t times)
{
    static char text[4096];
    size_t size = strlen(piece);
    for (size_t i = 0; i < times; i++)
        memcpy(text + i * size, piece, size + 1);
    return text;
}

TEST(names_are_trimmed_and_otherwise_kept)
{
    expect_name(" \t Ana María\u00a0\u3000\n", "Ana María");
    expect_name("<b>'\"&", "<b>'\"&");
    expect_name("שלום", "שלום");
    expect_name("❤\ufe0f ", "❤\ufe0f");
    const char from_address_book[] = {'\xe2', '\x80', '\xaa', 'A', 'l', '\xe2', '\x80', '\xac', 0};
    expect_name(from_address_book, "Al");
}

TEST(names_that_show_nothing_or_disturb_their_line_are_refused)
{
    const char *names[] = {"", "  ", "\u200b", "\u3164", "\u200d\u0301", "a\nb", "a\x1b", "a\xff"};
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++)
        expect_name(names[i], "bad_name");
    const char right_to_left_override[] = {'a', '\xe2', '\x80', '\xae', 'b', '\0'};
    expect_name(right_to_left_override, "bad_name");
}

TEST(a_name_has_24_characters_as_a_reader_counts_them)
{
    const char *characters[] = {"a", "e\u0301", FAMILY, "🇪🇸", "क्षि", "ক্ষ"};
    for (size_t i = 0; i < sizeof characters / sizeof characters[0]; i++) {
        const char *longest = repeated(characters[i], 24);
        expect_name(longest, longest);
        expect_name(repeated(characters[i], 25), "name_too_long");
    }
}

TEST(codes_forgive_how_they_are_typed)
{
    uint64_t code;
    char text[CODE_LENGTH + 1];
    assert_true(code_parse(" oIl2-abcd xyz9 ", &code));
    code_format(code, text);
    assert_string_equal(text, "0112ABCDXYZ9");

    const char *wrong[] = {"", "0112ABCDXYZ", "0112ABCDXYZ99", "0112ABCDXYZU", "0112ABCDXYZé"};
    for (size_t i = 0; i < sizeof wrong / sizeof wrong[0]; i++)
        assert_false(code_parse(wrong[i], &code));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_trimmed_and_otherwise_kept),
        cmocka_unit_test(names_that_show_nothing_or_disturb_their_line_are_refused),
        cmocka_unit_test(a_name_has_24_characters_as_a_reader_counts_them),
        cmocka_unit_test(codes_forgive_how_they_are_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
