/* What a handler is given, and the checks that handlers share. A handler checks everything first,
 * so that a refusal changes nothing. */
#pragma once

#include "base/json_input.h"
#include "core/engine/send.h"

struct request {
    struct tick *tick;
    struct room *room;
    struct model *model;
    struct client *client;
    const struct digest *device; /* the client's */
    const json_t *body;
    const char *type;
};

typedef struct refusal request_handler(struct request *request);

/* The seat that the member `key` names. */
struct refusal request_seat_at(struct request *request, const char *key, struct seat **seat);

/* The seat that `seat` names: anyone's, or one of the sender's. */
struct refusal request_any_seat(struct request *request, struct seat **seat);
struct refusal request_own_seat(struct request *request, struct seat **seat);

/* Leaves `level` alone if the request has none, unless it is NO_LEVEL. */
struct refusal request_level(const struct request *request, int *level);

/* A new token or key, and its hash. */
struct digest request_draw_secret(struct request *request, char secret[static SECRET_LENGTH + 1]);

/* Gives the client a new token unless the room knows its own. So a token that a client made up,
 * or that was revoked, never comes to hold a seat. */
void request_ensure_token(struct request *request);

/* connect.c */
request_handler on_hello, on_sync, on_ping, on_react;
/* seats.c */
request_handler on_sit, on_rename, on_leave, on_add_computer, on_skip, on_stand_in, on_resume,
    on_lock;
/* handover.c */
request_handler on_offer, on_redeem, on_claim, on_approve, on_deny;
/* moves.c */
request_handler on_move, on_hand;
/* agree.c */
request_handler on_again, on_change, on_rewind, on_decline;
/* removal.c */
request_handler on_remove;
/* coach.c */
request_handler on_hint, on_review, on_history;

/* Answers the hint or review that the job was started for. */
void coach_finish(struct tick *tick, const struct job *job);
