/* A connection's life as HTTP. The result says whether to keep it. Private to net. */
#pragma once

#include "net/transport/connection.h"

bool http_headers_received(struct connection *connection);
bool http_body_received(struct connection *connection, const void *piece, size_t length);
bool http_body_ended(struct connection *connection);

/* Its phase's time has run out. */
void http_expired(struct connection *connection);
