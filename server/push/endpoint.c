#include "push/endpoint.h"

#include <ctype.h>
#include <curl/curl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum service { GOOGLE, MOZILLA, MICROSOFT, APPLE };

/* An origin names its port unless that is the scheme's own, so these match port 443 alone. */
static const struct {
    const char *pattern;
    enum service service;
} BROWSER_ORIGINS[] = {
    {"https://fcm.googleapis.com", GOOGLE},
    {"https://android.googleapis.com", GOOGLE},
    {"https://jmt17.google.com", GOOGLE},
    {"https://updates.push.services.mozilla.com", MOZILLA},
    {"https://[a-z0-9]*.notify.windows.com", MICROSOFT},
    {"https://[a-z0-9]*.push.apple.com", APPLE},
};

const char *service_name(int service)
{
    static const char *const NAMES[BROWSER_SERVICES] = {
        [GOOGLE] = "Google's push service",
        [MOZILLA] = "Mozilla's push service",
        [MICROSOFT] = "Microsoft's push service",
        [APPLE] = "Apple's push service",
    };
    return service < BROWSER_SERVICES ? NAMES[service] : "a service of --push-origins";
}

/* No browser writes the other characters, and parsers disagree about them. */
static bool is_plain(const char *url)
{
    for (const char *c = url; *c; c++)
        if (*c <= ' ' || *c > '~' || *c == '\\' || *c == '#')
            return false;
    return true;
}

/* Read by the library that will connect. The URL must then also start with what was read, which
 * rules out a user name, an escaped host and a missing slash. */
static bool find_origin(const char *url, char origin[static ORIGIN_SIZE])
{
    CURLU *parsed = curl_url();
    char *scheme = NULL, *host = NULL, *port = NULL;
    bool found = is_plain(url) && curl_url_set(parsed, CURLUPART_URL, url, 0) == CURLUE_OK &&
                 curl_url_get(parsed, CURLUPART_SCHEME, &scheme, 0) == CURLUE_OK &&
                 curl_url_get(parsed, CURLUPART_HOST, &host, 0) == CURLUE_OK &&
                 (strcmp(scheme, "https") == 0 || strcmp(scheme, "http") == 0);
    if (found) {
        curl_url_get(parsed, CURLUPART_PORT, &port, CURLU_NO_DEFAULT_PORT);
        int length = snprintf(origin, ORIGIN_SIZE, "%s://%s%s%s", scheme, host, port ? ":" : "",
                              port ? port : "");
        for (char *c = origin; *c; c++)
            *c = (char)tolower((unsigned char)*c);
        found = length < ORIGIN_SIZE && strncasecmp(url, origin, (size_t)length) == 0 &&
                url[length + strcspn(url + length, "/?@")] != '@' && !strchr(host, '*');
    }
    curl_free(scheme);
    curl_free(host);
    curl_free(port);
    curl_url_cleanup(parsed);
    return found;
}

static bool add_origin(struct push_origins *origins, const char *url)
{
    if (origins->count == (int)COUNT_OF(origins->list) ||
        !find_origin(url, origins->list[origins->count++]))
        return false;
    const char *path = strpbrk(strstr(url, "//") + 2, "/?");
    return !path || strcmp(path, "/") == 0;
}

bool push_origins_parse(const char *text, struct push_origins *origins)
{
    *origins = (struct push_origins){0};
    char *copy = memory_copy_text(text), *rest = copy;
    bool valid = true;
    for (const char *url; valid && (url = strtok_r(rest, ", \t", &rest));)
        valid = add_origin(origins, url);
    free(copy);
    return valid;
}

int endpoint_service(const char *endpoint, const struct push_origins *listed,
                     char origin[static ORIGIN_SIZE])
{
    if (!find_origin(endpoint, origin))
        return NO_SERVICE;
    for (size_t i = 0; i < COUNT_OF(BROWSER_ORIGINS); i++)
        if (fnmatch(BROWSER_ORIGINS[i].pattern, origin, 0) == 0)
            return (int)BROWSER_ORIGINS[i].service;
    for (int i = 0; i < listed->count; i++)
        if (strcmp(listed->list[i], origin) == 0)
            return BROWSER_SERVICES + i;
    return NO_SERVICE;
}
