#include <stdlib.h>
#include <string.h>

#include "store/batch.h"
#include "support/check.h"

static bool copy_entry(void *batch, int64_t room_id, struct blob entry)
{
    if (room_id)
        batch_add(batch, room_id, entry);
    return room_id != 0;
}

static bool makes_sense(const char *text)
{
    struct batch copy = {0};
    bool read = batch_walk((struct blob){text, strlen(text)}, copy_entry, &copy);
    if (read) {
        assert_int_equal(copy.length, strlen(text));
        assert_memory_equal(copy.text, text, copy.length);
    }
    free(copy.text);
    return read;
}

TEST(entries_come_back_with_their_rooms)
{
    assert_true(makes_sense("7 {\"name\":\"A 1\"}\n123456789012 {}\n7 \n"));
}

TEST(a_line_that_is_cut_short_or_names_no_room_has_id_0)
{
    assert_false(makes_sense("7 {}"));
    assert_false(makes_sense("7 {}\n8"));
    assert_false(makes_sense("7\n"));
    assert_false(makes_sense("\n"));
    assert_false(makes_sense(" {}\n"));
    assert_false(makes_sense("0 {}\n"));
    assert_false(makes_sense("-7 {}\n"));
    assert_false(makes_sense("99999999999999999999 {}\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_come_back_with_their_rooms),
        cmocka_unit_test(a_line_that_is_cut_short_or_names_no_room_has_id_0),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
