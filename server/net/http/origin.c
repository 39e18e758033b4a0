#include "net/http/origin.h"

#include <ctype.h>
#include <curl/curl.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/span.h"

/* libcurl forgives more than a browser ever sends, such as a missing slash or an empty port. */
static const char *find_path(const char *url, bool *secure)
{
    struct span rest = span_of(url);
    *secure = span_skip(&rest, "https://");
    if (!*secure && !span_skip(&rest, "http://"))
        return NULL;
    for (const char *c = rest.text; *c; c++)
        if (!isgraph((unsigned char)*c) || strchr("?#\"<>\\", *c))
            return NULL;
    const char *path = rest.text + strcspn(rest.text, "/@%");
    return path > rest.text && path[-1] != ':' && (!*path || *path == '/') ? path : NULL;
}

static bool copy_part(CURLU *url, CURLUPart part, char *text, size_t size)
{
    char *value = NULL;
    curl_url_get(url, part, &value, CURLU_NO_DEFAULT_PORT);
    bool fits = span_copy(span_of(value ? value : ""), text, size);
    curl_free(value);
    return fits;
}

const char *origin_parse(const char *url, struct origin *origin)
{
    const char *path = find_path(url, &origin->secure);
    CURLU *parts = curl_url();
    bool parsed = path && curl_url_set(parts, CURLUPART_URL, url, 0) == CURLUE_OK &&
                  copy_part(parts, CURLUPART_HOST, origin->host, sizeof origin->host) &&
                  copy_part(parts, CURLUPART_PORT, origin->port, sizeof origin->port);
    curl_url_cleanup(parts);
    return parsed ? path : NULL;
}

static bool same_origin(const struct origin *a, const struct origin *b)
{
    return a->secure == b->secure && strcasecmp(a->host, b->host) == 0 &&
           strcmp(a->port, b->port) == 0;
}

static bool parse_bare(const char *text, struct origin *origin)
{
    const char *path = origin_parse(text, origin);
    return path && !*path;
}

/* Host has no scheme, and a proxy may have ended TLS, so the origin's own is taken. */
bool origin_has_host(const struct origin *origin, const char *host)
{
    char url[SITE_URL_SIZE];
    struct origin named;
    snprintf(url, sizeof url, "%s://%s", origin->secure ? "https" : "http", host);
    return parse_bare(url, &named) && same_origin(origin, &named);
}

bool origin_allowed(const char *origin, const char *host, const char *public_url)
{
    struct origin page, ours;
    return parse_bare(origin, &page) &&
           (origin_has_host(&page, host) ||
            (origin_parse(public_url, &ours) && same_origin(&page, &ours)));
}

bool site_url_parse(const char *text, char url[static SITE_URL_SIZE])
{
    struct origin origin;
    if (!origin_parse(text, &origin))
        return false;
    const char *slash = text[strlen(text) - 1] == '/' ? "" : "/";
    return snprintf(url, SITE_URL_SIZE, "%s%s", text, slash) < SITE_URL_SIZE;
}
