/* Fills in the {{placeholders}} of an HTML page. A pure function. */
#pragma once

#include <stddef.h>

struct placeholder {
    const char *name;
    const char *value;
};

/* Values are escaped, and never read as placeholders themselves; unknown names stay as they are.
 * The caller frees the result. */
char *template_fill(const char *html, const struct placeholder *placeholders, size_t count);
