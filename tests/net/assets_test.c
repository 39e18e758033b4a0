#include "net/http/assets.h"

#include <string.h>

#include "support/check.h"

/* With nosniff, a browser refuses a file whose type is not declared. */
TEST(every_file_of_the_page_has_a_known_type)
{
    assert_non_null(assets[0].path);
    for (const struct asset *asset = assets; asset->path; asset++)
        if (strcmp(asset->type, "application/octet-stream") == 0)
            fail_msg("add the type of %s to cmake/EmbedFiles.cmake", asset->path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_of_the_page_has_a_known_type),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
