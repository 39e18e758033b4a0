/* A connection's life as HTTP. Each returns whether to keep it. Private to net. */
#pragma once

#include "net/transport/connection.h"

bool http_headers_received(struct connection *connection);
bool http_body_received(struct connection *connection, const void *piece, size_t length);
bool http_body_ended(struct connection *connection);

/* True lets it become a WebSocket. */
bool http_upgrade_asked(struct connection *connection);
