/* The contract of core/ports.h, run over SQLite and over the fake that other tests rely on. */
#include <stdio.h>
#include <string.h>

#include "base/log.h"
#include "store/scratch.h"
#include "support/fake_store.h"

static struct store_port port;

static void add_room(uint64_t code, int64_t active_at, bool ever_seated)
{
    port.add_room(port.self, &(struct stored_room){.id = 99,
                                                   .code = code,
                                                   .watch_code = code + 100,
                                                   .active_at = active_at,
                                                   .idle_since = active_at,
                                                   .ever_seated = ever_seated,
                                                   .snapshot = text_blob("first")});
}

static struct stored_room room_with(uint64_t code)
{
    struct stored_room room;
    assert_int_equal(port.find_room(port.self, code, &room), LOOKUP_FOUND);
    return room;
}

static void assert_blob(struct blob blob, const char *text)
{
    assert_int_equal(blob.length, strlen(text));
    assert_memory_equal(blob.text, text, blob.length);
}

static char seen[200];

static bool note(void *context __attribute__((unused)), int64_t key, struct blob blob)
{
    size_t used = strlen(seen);
    snprintf(seen + used, sizeof seen - used, "%d:%.*s ", (int)key, (int)blob.length, blob.text);
    return true;
}

static const char *journal(blob_visitor *visit)
{
    seen[0] = '\0';
    return port.read_journal(port.self, visit, NULL) ? seen : "stopped";
}

static const char *rounds(int64_t room_id, int before, int most)
{
    seen[0] = '\0';
    assert_true(port.read_rounds(port.self, room_id, before, most, note, NULL));
    return seen;
}

TEST(an_empty_store_has_nothing_and_commits_nothing)
{
    struct stored_room room;
    assert_int_equal(port.find_room(port.self, 1, &room), LOOKUP_MISSING);
    assert_int_equal(port.load_room(port.self, 1, &room), LOOKUP_MISSING);
    assert_int_equal(port.count_rooms(port.self), 0);
    assert_string_equal(journal(note), "");
    assert_true(port.commit(port.self));
}

TEST(a_room_is_found_by_either_code_even_before_the_commit)
{
    const uint64_t code = (UINT64_C(1) << 60) - 101;
    add_room(code, INT64_C(1800000000000), true);
    assert_int_equal(room_with(code).id, 1);
    assert_true(port.commit(port.self));

    struct stored_room room = room_with(code + 100);
    assert_int_equal(room.id, 1);
    assert_int_equal(room.code, code);
    assert_int_equal(room.watch_code, code + 100);
    assert_int_equal(room.active_at, INT64_C(1800000000000));
    assert_true(room.ever_seated);
    assert_blob(room.snapshot, "first");
}

TEST(saving_replaces_all_but_the_codes_and_text_stays_text)
{
    const char *text = "'); DROP TABLE rooms; -- \xf0\x9f\x8e\xb2";
    add_room(1, 5, false);
    port.save_room(port.self,
                   &(struct stored_room){
                       .id = 1, .active_at = 6, .ever_seated = true, .snapshot = text_blob(text)});
    assert_true(port.commit(port.self));

    struct stored_room room;
    assert_int_equal(port.load_room(port.self, 1, &room), LOOKUP_FOUND);
    assert_int_equal(room.code, 1);
    assert_int_equal(room.watch_code, 101);
    assert_int_equal(room.active_at, 6);
    assert_true(room.ever_seated);
    assert_blob(room.snapshot, text);
}

TEST(deleting_takes_the_rounds_along_and_the_id_is_not_reused)
{
    add_room(1, 0, false);
    add_room(2, 0, false);
    port.add_round(port.self, 1, 1, 0, text_blob("kept"));
    port.add_round(port.self, 2, 1, 0, text_blob("gone"));
    port.delete_room(port.self, 2);
    assert_true(port.commit(port.self));
    assert_int_equal(port.count_rooms(port.self), 1);
    assert_string_equal(rounds(1, 9, 9), "1:kept ");
    assert_string_equal(rounds(2, 9, 9), "");

    add_room(2, 0, false);
    assert_true(port.commit(port.self));
    assert_int_equal(room_with(2).id, 3);
}

TEST(each_kind_of_room_is_idle_by_its_own_time)
{
    add_room(1, 9, true);
    add_room(2, 10, true);
    add_room(3, 49, false);
    add_room(4, 50, false);
    int64_t ids[4];
    assert_int_equal(port.idle_rooms(port.self, 10, 50, ids, 4), 2);
    assert_int_equal(1 << ids[0] | 1 << ids[1], 1 << 1 | 1 << 3);
    assert_int_equal(port.idle_rooms(port.self, 99, 99, ids, 3), 3);
    assert_int_equal(port.idle_rooms(port.self, 0, 0, ids, 4), 0);
}

TEST(rounds_come_newest_first_in_pages)
{
    for (int number = 1; number <= 5; number++)
        port.add_round(port.self, 1, number, 0, text_blob("r"));
    port.add_round(port.self, 2, 4, 0, text_blob("other"));
    assert_string_equal(rounds(1, 99, 2), "5:r 4:r ");
    assert_string_equal(rounds(1, 4, 9), "3:r 2:r 1:r ");
    assert_string_equal(rounds(1, 1, 9), "");
}

TEST(the_journal_keeps_its_order_and_is_trimmed_below_a_position)
{
    int64_t first = port.append(port.self, 2, text_blob("a"));
    assert_true(port.commit(port.self));
    int64_t second = port.append(port.self, 1, text_blob("b"));
    assert_true(port.commit(port.self));
    assert_true(first > 0 && second > first);
    assert_string_equal(journal(note), "2:a 1:b ");

    port.trim_journal(port.self, second);
    assert_true(port.append(port.self, 2, text_blob("c")) > second);
    assert_true(port.commit(port.self));
    assert_string_equal(journal(note), "1:b 2:c ");
    port.trim_journal(port.self, INT64_MAX);
    assert_true(port.commit(port.self));
    assert_string_equal(journal(note), "");
}

TEST(trimming_within_a_commit_keeps_its_later_entries)
{
    port.append(port.self, 1, text_blob("a"));
    int64_t second = port.append(port.self, 2, text_blob("b"));
    port.append(port.self, 3, text_blob("c"));
    assert_true(port.commit(port.self));
    port.trim_journal(port.self, second);
    assert_true(port.commit(port.self));
    assert_non_null(strstr(journal(note), "2:b 3:c "));
}

static bool load_then_note(void *context, int64_t key, struct blob blob)
{
    struct stored_room room;
    return port.load_room(port.self, key, &room) == LOOKUP_FOUND && note(context, key, blob);
}

TEST(a_visitor_may_load_rooms_and_stop_the_walk)
{
    add_room(1, 0, false);
    port.append(port.self, 1, text_blob("a"));
    port.append(port.self, 1, text_blob("b"));
    assert_true(port.commit(port.self));
    assert_string_equal(journal(load_then_note), "1:a 1:b ");
    port.append(port.self, 7, text_blob("c"));
    assert_true(port.commit(port.self));
    assert_string_equal(journal(load_then_note), "stopped");
    assert_string_equal(journal(note), "1:a 1:b 7:c ");
}

TEST(one_failed_write_undoes_its_whole_transaction_and_no_other)
{
    add_room(1, 0, false);
    port.append(port.self, 1, text_blob("kept"));
    assert_true(port.commit(port.self));

    port.trim_journal(port.self, INT64_MAX);
    port.save_room(port.self, &(struct stored_room){.id = 1, .snapshot = text_blob("lost")});
    port.add_round(port.self, 1, 1, 0, text_blob("lost"));
    add_room(1, 0, false);
    add_room(2, 0, false);
    port.append(port.self, 1, text_blob("lost"));
    assert_false(port.commit(port.self));

    assert_int_equal(port.count_rooms(port.self), 1);
    assert_blob(room_with(1).snapshot, "first");
    assert_string_equal(rounds(1, 9, 9), "");
    assert_string_equal(journal(note), "1:kept ");
    port.probe(port.self);
    assert_true(port.commit(port.self));
}

TEST(a_watch_code_or_a_round_cannot_be_added_twice)
{
    add_room(1, 0, false);
    port.add_round(port.self, 1, 1, 0, text_blob("r"));
    assert_true(port.commit(port.self));
    port.add_room(port.self, &(struct stored_room){.code = 2, .watch_code = 101});
    assert_false(port.commit(port.self));
    port.add_round(port.self, 1, 1, 0, text_blob("again"));
    assert_false(port.commit(port.self));
}

static bool faking;

static int set_up(void **state)
{
    if (scratch_enter(state) != 0)
        return -1;
    port = faking ? fake_store_port(fake_store_create()) : store_port(open_store("data"));
    return 0;
}

static int tear_down(void **state)
{
    if (faking)
        fake_store_destroy(port.self);
    else
        store_close(port.self);
    return scratch_leave(state);
}

#define PORT_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PORT_TEST(an_empty_store_has_nothing_and_commits_nothing),
        PORT_TEST(a_room_is_found_by_either_code_even_before_the_commit),
        PORT_TEST(saving_replaces_all_but_the_codes_and_text_stays_text),
        PORT_TEST(deleting_takes_the_rounds_along_and_the_id_is_not_reused),
        PORT_TEST(each_kind_of_room_is_idle_by_its_own_time),
        PORT_TEST(rounds_come_newest_first_in_pages),
        PORT_TEST(the_journal_keeps_its_order_and_is_trimmed_below_a_position),
        PORT_TEST(trimming_within_a_commit_keeps_its_later_entries),
        PORT_TEST(a_visitor_may_load_rooms_and_stop_the_walk),
        PORT_TEST(one_failed_write_undoes_its_whole_transaction_and_no_other),
        PORT_TEST(a_watch_code_or_a_round_cannot_be_added_twice),
    };
    log_set_level(LOG_OFF);
    int failures = cmocka_run_group_tests_name("sqlite", tests, NULL, NULL);
    faking = true;
    return failures + cmocka_run_group_tests_name("fake", tests, NULL, NULL);
}
