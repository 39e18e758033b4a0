/* A stock of quotes, which a thread of its own fetches ahead of need. */
#pragma once

#include "core/ports.h"

#define QUOTES_DEFAULT_URL                                                                         \
    "https://api.quotable.io/quotes/random?limit=20&maxLength=140&tags=motivational|inspirational"

struct quotes;

/* Call before other threads start. NULL, with the cause logged, if fetching cannot be set up. */
struct quotes *quotes_start(const char *url);

/* Returns promptly, even from a fetch that hangs. */
void quotes_stop(struct quotes *quotes);

/* Never waits. False when the stock is empty. */
bool quotes_take(struct quotes *quotes, struct quote *quote);

uint64_t quotes_failures(struct quotes *quotes);
