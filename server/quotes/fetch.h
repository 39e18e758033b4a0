/* One bounded HTTP GET, which another thread can cut short. */
#pragma once

#include <curl/curl.h>
#include <stdatomic.h>

#include "quotes/reply.h"

struct download {
    char body[REPLY_MAX_BYTES];
    size_t length;
    char failure[80]; /* never holds the URL, which may contain a key */
};

bool fetch_can_use(const char *url);

/* True for a whole reply with status 200. To cancel, set the flag and call `curl_multi_wakeup`. */
bool fetch(CURLM *multi, const char *url, const atomic_bool *cancelled, struct download *download);
