/* A request to become a WebSocket. Private to net. */
#pragma once

#include "net/http/exchange.h"

enum upgrade {
    UPGRADE_ACCEPTED,
    UPGRADE_IGNORED, /* to be served as if it had not been offered */
    UPGRADE_REFUSED, /* and answered */
};

enum upgrade upgrade_asked(struct connection *connection);

/* Call as the WebSocket opens, while its headers are still there. */
struct caller upgrade_caller(struct connection *connection);

/* Answers a plain request for a room's socket. */
void upgrade_missing(struct exchange *exchange);
