/* The request headers that decide how much of a file to send. Pure functions. */
#pragma once

#include <stdbool.h>

bool accepts_gzip(const char *accept_encoding);

/* `tag` is bare, with neither quotes nor W/. */
bool etag_matches(const char *if_none_match, const char *tag);
