/* A command's way to the rooms: through the server if one runs, or else by opening them itself. */
#pragma once

#include "app/config.h"
#include "app/control/request.h"

struct session {
    const struct config *config;
    struct store *store; /* NULL when a server has it */
    struct hub *hub;
};

/* Whatever it returns, the session must be closed. */
bool session_open(struct session *session, const struct config *config,
                  struct startup_error *problem);
void session_close(struct session *session);

/* NULL on failure; otherwise the caller releases it. */
json_t *session_ask(struct session *session, struct control_request request,
                    struct startup_error *problem);

/* Has a running server keep its main file whole and unchanged. That holds until the descriptor is
 * closed or becomes readable. Negative if no server did. */
int session_freeze(const char *folder);

/* Root goes on as the folder's owner, so that the server can open whatever it leaves there. */
bool session_become_owner(const char *folder, struct startup_error *problem);
