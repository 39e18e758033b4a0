#include "net/http/template.h"

#include <stdlib.h>

#include "base/memory.h"
#include "support/check.h"

static void expect(const char *html, const char *title, const char *expected)
{
    const struct placeholder placeholders[] = {{"title", title}, {"page", "home"}};
    char *filled = template_fill(html, placeholders, COUNT_OF(placeholders));
    assert_string_equal(filled, expected);
    free(filled);
}

TEST(every_use_of_a_placeholder_is_filled)
{
    expect("{{title}}: {{page}}, {{{title}}}", "Niya", "Niya: home, {Niya}");
    expect("{{title}}", "", "");
}

TEST(a_value_stays_text)
{
    expect("<a title=\"{{title}}\">", "\"'><b>&", "<a title=\"&quot;&#39;&gt;&lt;b&gt;&amp;\">");
    expect("{{title}}", "{{page}}", "{{page}}");
}

TEST(other_braces_are_left_alone)
{
    expect("{{titles}} {title} {{}} {{title} {{", "Niya", "{{titles}} {title} {{}} {{title} {{");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_use_of_a_placeholder_is_filled),
        cmocka_unit_test(a_value_stays_text),
        cmocka_unit_test(other_braces_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
