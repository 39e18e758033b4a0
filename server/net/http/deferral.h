/* An answer that has to wait, for a commit or for the worker. Private to net. */
#pragma once

#include "net/http/exchange.h"

/* Embed it in whatever the answer needs. The request's headers and body last until the answer. */
struct deferral {
    /* Asked after every tick. If it stays false for WORK_TIME, the client is told `busy`. */
    bool (*is_ready)(const struct deferral *deferral);
    void (*answer)(struct deferral *deferral, struct exchange *exchange);
    /* Called last and exactly once, also if the connection ends first. */
    void (*release)(struct deferral *deferral);
};

/* In place of an answer. The connection takes no further request. */
void exchange_defer(struct exchange *exchange, struct deferral *deferral);

bool exchange_is_deferred(const struct exchange *exchange);

/* Writes the answers that are ready or overdue. */
void deferrals_answer(struct net *net, int64_t now);

/* Harmless if the connection has none. */
void deferral_release(struct connection *connection);
