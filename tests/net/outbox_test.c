#include "net/transport/outbox.h"

#include <stdlib.h>

#include "base/memory.h"
#include "support/check.h"

static void add(struct outbox *outbox, enum opcode opcode, const char *text, size_t length)
{
    struct message *message = message_create(text, length);
    outbox_add(outbox, opcode, message);
    message_release(message);
}

TEST(a_length_takes_its_shortest_form)
{
    static const struct {
        size_t length, header_size;
        uint8_t header[10];
    } cases[] = {
        {0, 2, {0x81, 0}},
        {125, 2, {0x81, 125}},
        {126, 4, {0x81, 126, 0, 126}},
        {65535, 4, {0x81, 126, 0xff, 0xff}},
        {65536, 10, {0x81, 127, 0, 0, 0, 0, 0, 1, 0, 0}},
    };
    static const char text[65536];
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct outbox outbox = {0};
        struct frames frames = {0};
        add(&outbox, OPCODE_TEXT, text, cases[i].length);
        outbox_take(&outbox, &frames, 1);
        assert_int_equal(frames.length, cases[i].header_size + cases[i].length);
        assert_memory_equal(frames.bytes, cases[i].header, cases[i].header_size);
        free(frames.bytes);
    }
}

TEST(frames_leave_whole_and_in_order)
{
    struct outbox outbox = {0};
    struct frames frames = {0};
    add(&outbox, OPCODE_TEXT, "xy", 2);
    add(&outbox, OPCODE_PING, "?", 1);
    add(&outbox, OPCODE_CLOSE, "\x03\xf4", 2);
    assert_int_equal(outbox.bytes, 5);

    outbox_take(&outbox, &frames, 5);
    assert_int_equal(frames.length, 7);
    assert_int_equal(outbox.bytes, 2);
    outbox_take(&outbox, &frames, 100);
    assert_int_equal(frames.length, 11);
    assert_memory_equal(frames.bytes, "\x81\x02xy\x89\x01?\x88\x02\x03\xf4", 11);
    assert_null(outbox.first);
    free(frames.bytes);
}

TEST(recipients_share_one_message)
{
    struct message *message = message_create("{}", 2);
    struct outbox first = {0}, second = {0};
    outbox_add(&first, OPCODE_TEXT, message);
    outbox_add(&second, OPCODE_TEXT, message);
    assert_int_equal(message->references, 3);
    outbox_clear(&first);
    outbox_clear(&second);
    assert_int_equal(message->references, 1);
    assert_int_equal(first.bytes, 0);
    message_release(message);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_length_takes_its_shortest_form),
        cmocka_unit_test(frames_leave_whole_and_in_order),
        cmocka_unit_test(recipients_share_one_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
