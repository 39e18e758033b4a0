#include "net/http/template.h"

#include <string.h>

#include "base/memory.h"

/* Without `text`, it only measures. */
struct output {
    char *text;
    size_t length;
};

static void put(struct output *out, const char *text, size_t length)
{
    if (out->text)
        memcpy(out->text + out->length, text, length);
    out->length += length;
}

static void put_escaped(struct output *out, const char *value)
{
    static const char special[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    for (; *value; value++) {
        const char *found = strchr(special, *value);
        if (found)
            put(out, entities[found - special], strlen(entities[found - special]));
        else
            put(out, value, 1);
    }
}

static const struct placeholder *
placeholder_at(const char *html, const struct placeholder *placeholders, size_t count)
{
    if (html[0] != '{' || html[1] != '{')
        return NULL;
    for (size_t i = 0; i < count; i++) {
        size_t length = strlen(placeholders[i].name);
        if (strncmp(html + 2, placeholders[i].name, length) == 0 &&
            strncmp(html + 2 + length, "}}", 2) == 0)
            return &placeholders[i];
    }
    return NULL;
}

static void fill(struct output *out, const char *html, const struct placeholder *placeholders,
                 size_t count)
{
    while (*html) {
        const struct placeholder *found = placeholder_at(html, placeholders, count);
        if (found) {
            put_escaped(out, found->value);
            html += strlen("{{}}") + strlen(found->name);
        } else {
            put(out, html++, 1);
        }
    }
}

char *template_fill(const char *html, const struct placeholder *placeholders, size_t count)
{
    struct output measured = {0};
    fill(&measured, html, placeholders, count);
    struct output out = {.text = memory_new(measured.length + 1)};
    fill(&out, html, placeholders, count);
    return out.text;
}
