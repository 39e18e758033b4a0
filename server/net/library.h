/* libwebsockets: starting it, stopping it, and passing on its events. Private to this folder. */
#pragma once

#include "net/transport/connection.h"

bool library_start(struct net *net, struct startup_error *problem);

/* Runs the loop until the library has closed all its handles. */
void library_stop(struct net *net);

/* Hands over an accepted socket. NULL, with the socket closed, on failure. */
struct lws *library_adopt(struct net *net, int descriptor, bool with_tls);
