/* One browser tab. It knows only the protocol, and checks each message as it arrives. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "base/message.h"

struct world;

enum { MAX_PENDING = 64, TOKEN_SIZE = 128, TYPE_SIZE = 24 };

/* Each request is followed by a `ping`, so its answer is whatever comes before the `pong`. */
struct pending {
    char type[TYPE_SIZE];
    bool must_be_refused;
    bool refused;
    bool answered;
};

struct tab {
    struct party *party;
    struct client *client; /* NULL while it is closed */
    bool watch_only;
    bool dozing; /* connected, with nobody at it */
    char token[TOKEN_SIZE];
    char key[TOKEN_SIZE]; /* the last one offered to it */
    json_t *last_request;

    json_t *seats; /* from the last `welcome` */
    json_t *view;  /* the last `state`, with the events since applied to it */
    struct pending pending[MAX_PENDING];
    int pending_count;
    int refusals;
};

/* Connects and says `hello`. Returns the code of the hub's refusal, or NULL. */
const char *tab_open(struct world *world, struct tab *tab);

/* Harmless on a closed tab. */
void tab_close(struct world *world, struct tab *tab);

/* Takes over the request. The hub only queues it. */
void tab_send(struct world *world, struct tab *tab, json_t *request, bool must_be_refused);

/* Sends text that is no request at all. */
void tab_send_rubbish(struct world *world, struct tab *tab, const char *text);

void tab_receive(struct world *world, struct tab *tab, const struct message *message);
