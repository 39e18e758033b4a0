/* The device cookie as it is written in headers. Pure functions. */
#pragma once

#include <stdint.h>

#include "net/http/origin.h"

enum { SET_COOKIE_SIZE = SITE_URL_SIZE + 192 };

/* The cookie's value. The hub is given only its hash. */
struct device_secret {
    uint8_t bytes[16];
};

/* `site_url` is where the browser finds this server, with any path prefix. Other cookies, and
 * values that this server would not have made, are passed over. */
bool cookie_find(const char *header, const char *site_url, struct device_secret *secret);

/* A whole Set-Cookie line, with its CRLF. */
void cookie_format(const struct device_secret *secret, const char *site_url,
                   char line[static SET_COOKIE_SIZE]);
