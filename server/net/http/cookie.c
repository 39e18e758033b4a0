#include "net/http/cookie.h"

#include <stdio.h>
#include <string.h>

#include "base/digest.h"
#include "base/duration.h"
#include "base/span.h"

#define LIFETIME (400 * DAY) /* the longest that browsers allow */

/* A browser takes a name with this prefix only over https and from this very host, so a site on a
 * neighbouring subdomain cannot plant a value that it knows. It needs the path to be "/". */
#define HOST_ONLY "__Host-"

enum { NAME_SIZE = 32, VALUE_SIZE = 2 * sizeof(struct device_secret) + 1 };

struct scope {
    struct origin origin;
    const char *path, *prefix;
};

static struct scope scope_of(const char *site_url)
{
    struct scope scope = {.prefix = ""};
    scope.path = origin_parse(site_url, &scope.origin);
    if (!scope.path)
        scope.origin = (struct origin){0};
    if (!scope.path || !*scope.path || strchr(scope.path, ';'))
        scope.path = "/";
    if (scope.origin.secure)
        scope.prefix = strcmp(scope.path, "/") == 0 ? HOST_ONLY : "__Secure-";
    return scope;
}

/* Cookies ignore ports, so the name keeps two servers on one host apart. */
static void write_name(const char *prefix, const char *port, char name[static NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "%srollem%s%s=", prefix, *port ? "-" : "", port);
}

static bool find_named(const char *header, const char *prefix, const char *port,
                       struct device_secret *secret)
{
    char name[NAME_SIZE], pair[NAME_SIZE + VALUE_SIZE];
    write_name(prefix, port, name);
    struct span list = span_of(header);
    for (struct span item; span_take_first(&list, ';', &item);)
        if (span_copy(item, pair, sizeof pair) && strncmp(pair, name, strlen(name)) == 0 &&
            hex_decode(pair + strlen(name), secret->bytes, sizeof secret->bytes))
            return true;
    return false;
}

/* The strictest name always counts, so that a device outlasts the setting of --public-url. */
bool cookie_find(const char *header, const char *site_url, struct device_secret *secret)
{
    struct scope scope = scope_of(site_url);
    return find_named(header, scope.prefix, scope.origin.port, secret) ||
           find_named(header, HOST_ONLY, scope.origin.port, secret);
}

void cookie_format(const struct device_secret *secret, const char *site_url,
                   char line[static SET_COOKIE_SIZE])
{
    struct scope scope = scope_of(site_url);
    char name[NAME_SIZE], value[VALUE_SIZE];
    write_name(scope.prefix, scope.origin.port, name);
    hex_encode(secret->bytes, sizeof secret->bytes, value);
    snprintf(line, SET_COOKIE_SIZE,
             "set-cookie: %s%s; Path=%s; Max-Age=%d; HttpOnly; SameSite=Lax%s\r\n", name, value,
             scope.path, (int)(LIFETIME / SECOND), scope.origin.secure ? "; Secure" : "");
}
