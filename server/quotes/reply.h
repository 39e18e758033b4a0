/* What a quote service answered, as quotes that are fit to show. */
#pragma once

#include "core/ports.h"

enum { REPLY_MAX_BYTES = 65536 };

/* Reads one `{content, author}` or an array of them, and returns how many it kept, up to `most`.
 * A quote that is blank, too long or unprintable is dropped, never cut. */
int reply_parse(const char *body, size_t length, struct quote *quotes, int most);
