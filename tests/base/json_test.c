#include <string.h>

#include "base/json_input.h"
#include "base/writer.h"
#include "support/check.h"

static const char *verdict(const char *text)
{
    json_t *object;
    struct refusal refusal = input_parse(text, strlen(text), &object);
    json_decref(object);
    return refused(refusal) ? refusal.code : "accepted";
}

TEST(values_are_written_with_their_commas)
{
    struct writer out = {0};
    write_object(&out, NULL);
    write_array(&out, "a");
    write_array_end(&out);
    write_int(&out, "b", INT64_MIN);
    write_bits(&out, "c", 0x205, 1);
    write_real(&out, "d", -1e-12);
    write_flag(&out, "e", false);
    write_index(&out, "f", -1);
    write_object_end(&out);

    const char *wanted = "{\"a\":[],\"b\":-9223372036854775808,\"c\":[1,3,10],\"d\":0,\"f\":null}";
    assert_int_equal(out.length, strlen(wanted));
    assert_memory_equal(out.text, wanted, out.length);
    writer_free(&out);
}

TEST(any_text_comes_back_from_a_json_parser)
{
    char text[160] = "é🎲";
    for (int c = 1; c < 128; c++)
        text[strlen(text)] = (char)c;
    struct writer out = {0};
    write_text(&out, NULL, text);
    json_t *parsed = json_loadb(out.text, out.length, JSON_DECODE_ANY, NULL);
    assert_string_equal(json_string_value(parsed), text);
    json_decref(parsed);
    writer_free(&out);
}

TEST(input_is_one_shallow_object)
{
    assert_string_equal(verdict("{\"a\":[[[[[[[1]]]]]]]}"), "accepted");
    assert_string_equal(verdict("{\"a\":[[[[[[[[1]]]]]]]]}"), "bad_json");
    assert_string_equal(verdict("{\"a\":\"\\\"[[[[[[[[[\"}"), "accepted");
    assert_string_equal(verdict("{\"a\":1,\"a\":2}"), "bad_json");
    assert_string_equal(verdict("[]"), "bad_json");
    assert_string_equal(verdict(""), "bad_json");
}

TEST(a_number_is_never_wrapped_or_rounded_into_range)
{
    json_t *numbers = json_pack("[I,f,i]", (json_int_t)4294967297, 1.0, 1);
    int number = 0;
    assert_false(input_int(json_array_get(numbers, 0), 0, 9, &number));
    assert_false(input_int(json_array_get(numbers, 1), 0, 9, &number));
    assert_true(input_int(json_array_get(numbers, 2), 0, 9, &number));
    assert_int_equal(number, 1);
    json_decref(numbers);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_written_with_their_commas),
        cmocka_unit_test(any_text_comes_back_from_a_json_parser),
        cmocka_unit_test(input_is_one_shallow_object),
        cmocka_unit_test(a_number_is_never_wrapped_or_rounded_into_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
