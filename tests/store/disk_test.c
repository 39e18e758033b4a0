/* Writes that really fail, and a WAL that must not grow for ever. */
#include <fcntl.h>
#include <sqlite3.h>
#include <string.h>
#include <unistd.h>

#include "store/connection.h"
#include "store/folder.h"
#include "store/scratch.h"

static bool count_entry(void *count, int64_t key __attribute__((unused)),
                        struct blob entry __attribute__((unused)))
{
    ++*(int *)count;
    return true;
}

static int journal_length(struct store *store)
{
    int count = 0;
    assert_true(store_port(store).read_journal(store, count_entry, &count));
    return count;
}

/* One transaction of entries of 1,000 bytes. */
static bool append(struct store *store, int count)
{
    static const char entry[1000];
    for (int i = 0; i < count; i++)
        store_port(store).append(store, 1, (struct blob){entry, sizeof entry});
    return store_port(store).commit(store);
}

static bool probe(struct store *store)
{
    store_port(store).probe(store);
    return store_port(store).commit(store);
}

TEST(commits_fail_whole_at_a_size_limit_and_resume_when_it_lifts)
{
    struct store *store = open_store("data");
    limit_file_size(100000);
    int saved = 0;
    while (saved < 1000 && append(store, 2))
        saved += 2;
    bool probed = probe(store);
    limit_file_size(-1);

    assert_in_range(saved, 2, 100);
    assert_false(probed);
    assert_int_equal(journal_length(store), saved);
    assert_true(probe(store));
    assert_true(append(store, 1));
    assert_int_equal(store_stats(store).commits, saved / 2 + 2);
    store_close(store);

    store = open_store("data");
    assert_int_equal(journal_length(store), saved + 1);
    store_close(store);
}

TEST(a_transaction_that_outgrows_the_cache_fails_whole)
{
    struct store *store = open_store("data");
    assert_true(append(store, 3));
    limit_file_size(100000);
    bool saved = append(store, 5000);
    limit_file_size(-1);

    assert_false(saved);
    assert_int_equal(journal_length(store), 3);
    assert_true(append(store, 5000));
    assert_int_equal(journal_length(store), 5003);
    store_close(store);
}

TEST(a_full_database_fails_the_commit_and_recovers)
{
    struct store *store = open_store("data");
    sqlite3_exec(store->db, "PRAGMA max_page_count = 20", NULL, NULL, NULL);
    assert_true(append(store, 3));
    assert_false(append(store, 100));
    assert_false(probe(store));
    assert_int_equal(journal_length(store), 3);

    sqlite3_exec(store->db, "PRAGMA max_page_count = 1000", NULL, NULL, NULL);
    assert_true(append(store, 100));
    store_close(store);
}

TEST(an_outage_is_logged_once_and_so_is_its_end)
{
    struct store *store = open_store("data");
    int ends[2], real_stderr = dup(STDERR_FILENO);
    assert_int_equal(pipe(ends), 0);
    dup2(ends[1], STDERR_FILENO);
    limit_file_size(0);
    for (int i = 0; i < 5; i++)
        probe(store);
    limit_file_size(-1);
    probe(store);
    probe(store);
    dup2(real_stderr, STDERR_FILENO);
    close(ends[1]);

    char log[2000] = "";
    assert_true(read(ends[0], log, sizeof log - 1) > 0);
    assert_non_null(strstr(strtok(log, "\n"), "error cannot save"));
    assert_non_null(strstr(strtok(NULL, "\n"), "info saving works again"));
    assert_null(strtok(NULL, "\n"));
    store_close(store);
}

TEST(damage_during_play_is_a_failed_read_and_not_a_missing_room)
{
    struct store *store = open_store("data");
    add_rooms(store, 1, 200);
    store_close(store);

    store = open_store("data");
    assert_int_equal(truncate(DATABASE, 4096), 0);
    struct stored_room room;
    int64_t id = 0;
    assert_int_equal(store_port(store).find_room(store, 150, &room), LOOKUP_FAILED);
    assert_true(store_port(store).count_rooms(store) < 0);
    assert_true(store_port(store).idle_rooms(store, 1, 1, &id, 1) < 0);
    store_close(store);
}

TEST(the_journal_goes_on_from_where_the_last_server_left_it)
{
    struct store *store = open_store("data");
    assert_true(append(store, 3));
    store_close(store);

    store = open_store("data");
    assert_int_equal(store_port(store).append(store, 1, text_blob("next")), 4);
    assert_true(store_port(store).commit(store));
    assert_int_equal(journal_length(store), 4);
    store_close(store);
}

/* The WAL's header counts how often it has been started again. */
static uint32_t wal_generation(void)
{
    uint32_t generation = 0;
    int wal = open(WAL, O_RDONLY);
    assert_int_equal(pread(wal, &generation, sizeof generation, 12), sizeof generation);
    close(wal);
    return generation;
}

TEST(the_wal_is_reused_under_a_writer_that_never_rests)
{
    struct store *store = open_store("data");
    int saved = 0;
    assert_true(probe(store));
    for (int restarts = 0; restarts < 3; restarts++)
        for (uint32_t generation = wal_generation(); wal_generation() == generation; saved++) {
            assert_true(append(store, 1));
            assert_true(file_size(WAL) < INT64_C(1) << 30);
        }
    store_close(store);

    store = open_store("data");
    assert_int_equal(journal_length(store), saved);
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(commits_fail_whole_at_a_size_limit_and_resume_when_it_lifts),
        SCRATCH_TEST(a_transaction_that_outgrows_the_cache_fails_whole),
        SCRATCH_TEST(a_full_database_fails_the_commit_and_recovers),
        SCRATCH_TEST(an_outage_is_logged_once_and_so_is_its_end),
        SCRATCH_TEST(damage_during_play_is_a_failed_read_and_not_a_missing_room),
        SCRATCH_TEST(the_journal_goes_on_from_where_the_last_server_left_it),
        SCRATCH_TEST(the_wal_is_reused_under_a_writer_that_never_rests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
