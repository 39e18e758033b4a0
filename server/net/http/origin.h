/* Which pages may talk to this server. Pure functions. */
#pragma once

#include <stdbool.h>

#include "net/transport/limits.h"

/* Whether an Origin header names the server that the Host header does, or else `public_url`, which
 * may be empty. */
bool origin_allowed(const char *origin, const char *host, const char *public_url);

/* Checks an http or https URL with no user, query or fragment, and ends it with a slash. */
bool site_url_parse(const char *text, char url[static SITE_URL_SIZE]);
