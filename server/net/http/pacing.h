/* Stops listening to a client while its last answer is stuck. Private to net.
 *
 * libwebsockets reads no request until the answer before it has left, yet keeps polling for one, so
 * a client that sends without reading would spin the loop. Version 4.3 hangs up on it instead. */
#pragma once

#include "net/transport/connection.h"

/* After an answer. */
void pacing_start(struct connection *connection);

/* When the next request has been read. */
void pacing_stop(struct connection *connection);

/* Call once a tick. */
void pacing_check(struct net *net);
