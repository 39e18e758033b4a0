#include "net/http/handovers.h"

#include "support/check.h"

static const struct device_secret ana = {{1}};

TEST(a_key_works_once_and_for_a_while)
{
    static struct handovers table;
    assert_true(handovers_add(&table, "key", &ana, 5));
    assert_null(handovers_find(&table, "", 5));
    assert_null(handovers_find(&table, "key", 5 + HANDOVER_TIME));
    struct handover *handover = handovers_find(&table, "key", 4 + HANDOVER_TIME);
    assert_memory_equal(&handover->secret, &ana, sizeof ana);
    handover_use(handover);
    assert_null(handovers_find(&table, "key", 5));
}

TEST(a_full_table_pushes_nobody_out)
{
    static struct handovers table;
    assert_true(handovers_add(&table, "first", &ana, 0));
    for (int i = 1; i <= MAX_HANDOVERS; i++) {
        struct device_secret stranger = {{2, (uint8_t)i, (uint8_t)(i >> 8)}};
        assert_int_equal(handovers_add(&table, "other", &stranger, 0), i < MAX_HANDOVERS);
    }
    assert_non_null(handovers_find(&table, "first", 0));
    assert_true(handovers_add(&table, "second", &ana, 1));
    assert_null(handovers_find(&table, "first", 1));
    assert_true(handovers_add(&table, "later", &(struct device_secret){{3}}, HANDOVER_TIME));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_works_once_and_for_a_while),
        cmocka_unit_test(a_full_table_pushes_nobody_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
