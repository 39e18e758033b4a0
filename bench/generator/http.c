#include "http.h"

#include <curl/curl.h>
#include <stdio.h>
#include <string.h>

#include "system.h"

static CURL *curl;
static char origin[32];
static char reply[4096];
static size_t reply_length;

static size_t collect(char *data, size_t size, size_t count, void *unused)
{
    (void)unused;
    size_t length = size * count;
    if (length > sizeof reply - reply_length)
        return 0;
    memcpy(reply + reply_length, data, length);
    reply_length += length;
    return length;
}

void http_aim(int port, bool tls)
{
    snprintf(origin, sizeof origin, "%s://127.0.0.1:%d", tls ? "https" : "http", port);
    if (curl)
        return;
    curl = curl_easy_init();
    if (!curl)
        fail("cannot start libcurl");
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER,
                     curl_slist_append(NULL, "Content-Type: application/json"));
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, collect);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, 30L);
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    /* The server is our own, on loopback, with a throwaway certificate. */
    curl_easy_setopt(curl, CURLOPT_SSL_VERIFYPEER, 0L);
    curl_easy_setopt(curl, CURLOPT_SSL_VERIFYHOST, 0L);
}

struct span http_post(const char *path, const char *body)
{
    char url[256];
    snprintf(url, sizeof url, "%s%s", origin, path);
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body);
    reply_length = 0;
    CURLcode result = curl_easy_perform(curl);
    if (result != CURLE_OK)
        fail("POST %s: %s", path, curl_easy_strerror(result));

    long status = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    if (status / 100 != 2)
        fail("POST %s: %ld %.*s", path, status, (int)reply_length, reply);
    return (struct span){reply, reply_length};
}
