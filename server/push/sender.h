/* Web Push behind the core's port. One thread encrypts, signs and has all requests under way at
 * once, so a slow service delays nothing but its own. The hub bounds their number. */
#pragma once

#include <uv.h>

#include "push/endpoint.h"
#include "push/keys.h"

struct sender;

struct sender_config {
    uint8_t secret[PUSH_SECRET_SIZE]; /* the server's private key */
    const char *public_url;           /* may be empty */
    const struct push_origins *origins;

    void *context;
    void (*on_done)(void *context, struct push *push); /* called on the loop */
};

/* NULL if there is no thread or descriptor to be had. */
struct sender *sender_start(uv_loop_t *loop, const struct sender_config *config);

/* Abandons what is under way. It is freed when the loop next runs. */
void sender_stop(struct sender *sender);

struct push_port sender_port(struct sender *sender);

/* In base64url, for browsers to subscribe with. */
const char *sender_public_key(const struct sender *sender);
