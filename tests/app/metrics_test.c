#include "app/metrics.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/check.h"

TEST(each_figure_has_its_line)
{
    char *text = metrics_format(&(struct metrics){
        .hub = {.stored_rooms = 1000000000, .loaded_rooms = 2, .moves = 3, .refusals = 4},
        .net = {.websockets = 5, .refusals = 60},
        .store = {.commits = 7, .commit_seconds = 0.25},
        .can_save = true,
        .quote_failures = 8,
    });
    static const char *const lines[] = {
        "\nrollem_rooms 1000000000\n",
        "\nrollem_rooms_loaded 2\n",
        "\n# TYPE rollem_moves_total counter\nrollem_moves_total 3\n",
        "\nrollem_refusals_total 64\n",
        "\nrollem_connections 5\n",
        "\nrollem_commit_seconds_sum 0.250000\nrollem_commit_seconds_count 7\n",
        "\nrollem_can_save 1\n",
        "\nrollem_quote_failures_total 8\n",
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        if (!strstr(text, lines[i]))
            fail_msg("missing:%s", lines[i]);
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_figure_has_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
