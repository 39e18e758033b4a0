#include "quotes/quotes.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/duration.h"
#include "base/log.h"
#include "base/memory.h"
#include "quotes/fetch.h"
#include "quotes/pace.h"

enum { LOW_STOCK = 8, BATCH = 50 };

struct quotes {
    char *url;
    CURLM *multi; /* also what the thread sleeps on */
    pthread_t thread;
    atomic_bool stopping;
    _Atomic uint64_t failures;

    pthread_mutex_t lock; /* held only to copy quotes in or out */
    struct quote stock[LOW_STOCK + BATCH];
    _Atomic int count;
};

static int64_t steady_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000000;
}

static void add_to_stock(struct quotes *quotes, const struct quote *batch, int count)
{
    pthread_mutex_lock(&quotes->lock);
    /* Backwards, since they are taken from the end. */
    while (count > 0)
        quotes->stock[quotes->count++] = batch[--count];
    pthread_mutex_unlock(&quotes->lock);
}

static bool restock(struct quotes *quotes, const struct pace *pace)
{
    struct download download;
    struct quote batch[BATCH];
    bool fetched = fetch(quotes->multi, quotes->url, &quotes->stopping, &download);
    int count = fetched ? reply_parse(download.body, download.length, batch, BATCH) : 0;

    if (count > 0) {
        add_to_stock(quotes, batch, count);
        log_line(pace->back_off > 0 ? LOG_INFO : LOG_DEBUG, "quotes fetched: %d", count);
    } else if (!quotes->stopping) {
        quotes->failures++;
        log_line(pace_failure_level(pace, strcmp(quotes->url, QUOTES_DEFAULT_URL) != 0),
                 "cannot fetch quotes (%s); the built-in lines are shown meanwhile",
                 fetched ? "no usable quote in the reply" : download.failure);
    }
    return count > 0;
}

static void *keep_stocked(void *context)
{
    struct quotes *quotes = context;
    struct pace pace = {0};
    while (!quotes->stopping) {
        int64_t wait = quotes->count > LOW_STOCK ? HOUR : pace.next_at - steady_now();
        if (wait > 0) {
            curl_multi_poll(quotes->multi, NULL, 0, (int)wait, NULL);
        } else {
            bool succeeded = restock(quotes, &pace);
            pace_record(&pace, succeeded, steady_now());
        }
    }
    return NULL;
}

static void destroy(struct quotes *quotes)
{
    curl_multi_cleanup(quotes->multi);
    curl_global_cleanup();
    pthread_mutex_destroy(&quotes->lock);
    free(quotes->url);
    free(quotes);
}

struct quotes *quotes_start(const char *url)
{
    if (!fetch_can_use(url)) {
        log_error("--quotes-url is not a web address; give an http:// or https:// URL, or off");
        return NULL;
    }
    struct quotes *quotes = memory_new(sizeof *quotes);
    quotes->url = memory_copy_text(url);
    pthread_mutex_init(&quotes->lock, NULL);
    if (curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK)
        quotes->multi = curl_multi_init();
    if (quotes->multi && pthread_create(&quotes->thread, NULL, keep_stocked, quotes) == 0)
        return quotes;

    log_error("cannot set up the fetching of quotes; --quotes-url off does without it");
    destroy(quotes);
    return NULL;
}

void quotes_stop(struct quotes *quotes)
{
    quotes->stopping = true;
    curl_multi_wakeup(quotes->multi);
    pthread_join(quotes->thread, NULL);
    destroy(quotes);
}

bool quotes_take(struct quotes *quotes, struct quote *quote)
{
    pthread_mutex_lock(&quotes->lock);
    int count = quotes->count;
    if (count > 0)
        *quote = quotes->stock[--quotes->count];
    pthread_mutex_unlock(&quotes->lock);

    if (count == LOW_STOCK + 1)
        curl_multi_wakeup(quotes->multi);
    return count > 0;
}

uint64_t quotes_failures(struct quotes *quotes)
{
    return quotes->failures;
}
