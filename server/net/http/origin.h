/* Which pages may talk to this server. Pure functions. */
#pragma once

#include <stdbool.h>

#include "net/transport/limits.h"

enum { HOST_SIZE = 320 };

struct origin {
    bool secure;
    char host[HOST_SIZE];
    char port[6]; /* empty for the scheme's own */
};

/* Reads an http or https URL with no user, query or fragment. Gives its path, which may be empty,
 * or NULL. */
const char *origin_parse(const char *url, struct origin *origin);

/* Whether a Host header names it. */
bool origin_has_host(const struct origin *origin, const char *host);

/* Whether an Origin header names the server that the Host header does, or else `public_url`, which
 * may be empty. */
bool origin_allowed(const char *origin, const char *host, const char *public_url);

/* Checks a URL as `origin_parse` does, and ends it with a slash. */
bool site_url_parse(const char *text, char url[static SITE_URL_SIZE]);
