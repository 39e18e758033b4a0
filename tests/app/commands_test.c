#include "app/commands/pasted.h"
#include "app/control/request.h"
#include "base/memory.h"
#include "core/model/code.h"
#include "support/check.h"

TEST(a_code_is_found_however_it_is_pasted)
{
    static const char *const texts[] = {
        "JKBK82NM76VM",
        " jkbk-82nm-76vm\r",
        "JKBK, 82NM, 76VM.",
        "\u200b\u201cJKBK\u00a082NM\u201376VM\u201d",
        "r/JKBK82NM76VM",
        "https://a.example/JKBK82NM76VM",
        "https://a.example/familygames1/r/JKBK82NM76VM/#move=a/b",
        "https://a.example/r/JKBK82NM76VM?x=50%off",
        "Join us (https://a.example/r/JKBK82NM76VM) see you soon",
        "[https://a.example/r/JKBK82NM76VM](https://a.example/r/JKBK82NM76VM)",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        uint64_t code = 0;
        char text[CODE_LENGTH + 1];
        if (!pasted_code(texts[i], &code))
            fail_msg("no code in %s", texts[i]);
        code_format(code, text);
        assert_string_equal(text, "JKBK82NM76VM");
    }
}

TEST(no_code_is_guessed)
{
    static const char *const texts[] = {
        "",
        "/",
        "JKBK82NM76V",
        "JKBK82NM76VMX",
        "JKBK82NM76VU",
        "https://a.example/r/JKBK82NM76V see",
        "https://a.example/r/JKBK82NM76VM https://a.example/r/7QK2M9XW4TBD",
    };
    uint64_t code = 0;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (pasted_code(texts[i], &code))
            fail_msg("a code in %s", texts[i]);
}

TEST(a_request_survives_its_line)
{
    for (enum control_verb verb = 0; verb < CONTROL_VERB_COUNT; verb++) {
        char line[CONTROL_LINE_SIZE];
        struct control_request sent = {verb, (UINT64_C(1) << CODE_BITS) - 1 - verb}, read;
        control_format(sent, line);
        assert_true(control_parse(line, &read));
        assert_int_equal(read.verb, sent.verb);
        assert_int_equal(read.key, sent.key);
    }
    struct control_request read;
    assert_false(control_parse("delete\n", &read));
    assert_false(control_parse("delete JKBK82NM76VM", &read));
    assert_false(control_parse("delete JKBK82NM76VM now\n", &read));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_is_found_however_it_is_pasted),
        cmocka_unit_test(no_code_is_guessed),
        cmocka_unit_test(a_request_survives_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
