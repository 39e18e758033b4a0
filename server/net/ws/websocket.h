/* A connection's life as a WebSocket. Private to net. */
#pragma once

#include "net/transport/connection.h"

/* What libwebsockets reports. */
void websocket_opened(struct connection *connection, const struct address *client,
                      const struct caller *caller);
void websocket_received(struct connection *connection, const char *piece, size_t length);
void websocket_heard(struct connection *connection);
void websocket_writable(struct connection *connection);

/* What the hub asks for. */
void websocket_send(struct connection *connection, struct message *message);
void websocket_close(struct connection *connection);

/* Its phase's time has run out. */
void websocket_expired(struct connection *connection);

void websockets_flush(struct net *net);
void websockets_shut_down(struct net *net);
