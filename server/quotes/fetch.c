#include "quotes/fetch.h"

#include <stdio.h>
#include <string.h>

enum { CONNECT_TIMEOUT_MS = 5000, TOTAL_TIMEOUT_MS = 10000, MAX_REDIRECTS = 3 };

bool fetch_can_use(const char *url)
{
    CURLU *parsed = curl_url();
    char *scheme = NULL;
    bool usable = curl_url_set(parsed, CURLUPART_URL, url, 0) == CURLUE_OK &&
                  curl_url_get(parsed, CURLUPART_SCHEME, &scheme, 0) == CURLUE_OK &&
                  (strcmp(scheme, "http") == 0 || strcmp(scheme, "https") == 0);
    curl_free(scheme);
    curl_url_cleanup(parsed);
    return usable;
}

/* The cap is here because older versions apply CURLOPT_MAXFILESIZE only to an announced length. */
static size_t receive(char *bytes, size_t size, size_t count, void *context)
{
    struct download *download = context;
    size_t length = size * count;
    if (length > sizeof download->body - download->length)
        return 0;
    memcpy(download->body + download->length, bytes, length);
    download->length += length;
    return length;
}

static void configure(CURL *request, const char *url, struct download *download)
{
    curl_easy_setopt(request, CURLOPT_URL, url);
    curl_easy_setopt(request, CURLOPT_USERAGENT, "rollem");
    curl_easy_setopt(request, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(request, CURLOPT_REDIR_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(request, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(request, CURLOPT_MAXREDIRS, (long)MAX_REDIRECTS);
    curl_easy_setopt(request, CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_TIMEOUT_MS);
    curl_easy_setopt(request, CURLOPT_TIMEOUT_MS, (long)TOTAL_TIMEOUT_MS);
    curl_easy_setopt(request, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(request, CURLOPT_FORBID_REUSE, 1L);
    curl_easy_setopt(request, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(request, CURLOPT_WRITEDATA, download);
#if CURL_AT_LEAST_VERSION(7, 87, 0)
    /* Otherwise ending a request waits for a slow name server. */
    curl_easy_setopt(request, CURLOPT_QUICK_EXIT, 1L);
    /* Parsed certificates take megabytes, and the next request is far off. */
    curl_easy_setopt(request, CURLOPT_CA_CACHE_TIMEOUT, 0L);
#endif
}

static CURLcode transfer(CURLM *multi, const atomic_bool *cancelled)
{
    int running = 0;
    while (!*cancelled && curl_multi_perform(multi, &running) == CURLM_OK && running)
        curl_multi_poll(multi, NULL, 0, TOTAL_TIMEOUT_MS, NULL);

    int unread = 0;
    const CURLMsg *ending = curl_multi_info_read(multi, &unread);
    return ending ? ending->data.result : CURLE_ABORTED_BY_CALLBACK;
}

bool fetch(CURLM *multi, const char *url, const atomic_bool *cancelled, struct download *download)
{
    CURLcode result = CURLE_FAILED_INIT;
    long status = 0;
    download->length = 0;

    CURL *request = curl_easy_init();
    if (request) {
        configure(request, url, download);
        curl_multi_add_handle(multi, request);
        result = transfer(multi, cancelled);
        curl_easy_getinfo(request, CURLINFO_RESPONSE_CODE, &status);
        curl_multi_remove_handle(multi, request);
        curl_easy_cleanup(request);
    }

    if (result == CURLE_OK)
        snprintf(download->failure, sizeof download->failure, "status %ld", status);
    else
        snprintf(download->failure, sizeof download->failure, "%s",
                 result == CURLE_WRITE_ERROR ? "the reply is too large"
                                             : curl_easy_strerror(result));
    return result == CURLE_OK && status == 200;
}
