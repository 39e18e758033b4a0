#include "net/http/origin.h"

#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/span.h"

struct site {
    bool secure;
    struct span host;
    int port;
};

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._"

/* Reads host[:port] and returns what follows, or NULL. */
static const char *parse_authority(const char *text, struct site *site)
{
    size_t length = strspn(text, NAME_CHARACTERS);
    if (text[0] == '[') {
        length = 1 + strspn(text + 1, "0123456789abcdefABCDEF:.");
        if (text[length++] != ']')
            return NULL;
    }
    if (length == 0)
        return NULL;
    site->host = (struct span){text, length};
    site->port = site->secure ? 443 : 80;
    if (text[length] != ':')
        return text + length;
    struct span port = {text + length + 1, strspn(text + length + 1, "0123456789")};
    return span_number(port, UINT16_MAX, &site->port) ? port.text + port.length : NULL;
}

/* Reads scheme://host[:port] and returns what follows, or NULL. */
static const char *parse_site(const char *text, struct site *site)
{
    struct span rest = span_of(text);
    site->secure = span_skip(&rest, "https://");
    return site->secure || span_skip(&rest, "http://") ? parse_authority(rest.text, site) : NULL;
}

static bool same_site(const struct site *a, const struct site *b)
{
    return a->secure == b->secure && a->port == b->port && a->host.length == b->host.length &&
           strncasecmp(a->host.text, b->host.text, a->host.length) == 0;
}

bool origin_allowed(const char *origin, const char *host, const char *public_url)
{
    struct site page, ours;
    const char *rest = parse_site(origin, &page);
    if (!rest || *rest)
        return false;
    if (parse_site(public_url, &ours) && same_site(&page, &ours))
        return true;
    /* Host has no scheme, and a proxy may have ended TLS, so the page's own is taken. */
    ours.secure = page.secure;
    rest = parse_authority(host, &ours);
    return rest && !*rest && same_site(&page, &ours);
}

bool site_url_parse(const char *text, char url[static SITE_URL_SIZE])
{
    struct site site;
    const char *path = parse_site(text, &site);
    if (!path || (*path && *path != '/'))
        return false;
    for (const char *c = path; *c; c++)
        if (!isgraph((unsigned char)*c) || strchr("?#\"<>\\", *c))
            return false;
    const char *slash = text[strlen(text) - 1] == '/' ? "" : "/";
    return snprintf(url, SITE_URL_SIZE, "%s%s", text, slash) < SITE_URL_SIZE;
}
