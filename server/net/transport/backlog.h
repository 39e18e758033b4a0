/* The budgets, of each address and of the server, for bytes that clients have yet to read: in
 * outboxes, in libwebsockets and in the kernel. Private to net.
 *
 * Writing only adds to an estimate. Once that passes a budget, the sockets are measured, and if the
 * bytes are really there, those who hold the most are dropped. */
#pragma once

#include "net/transport/connection.h"

/* Call after writing to it. */
void backlog_count(struct connection *connection);

/* Whether so much has been written since the last audit that nothing large may follow. */
bool backlog_is_full(const struct connection *connection);

/* Call once a tick. It costs nothing unless an estimate has passed its budget. */
void backlog_audit(struct net *net);
