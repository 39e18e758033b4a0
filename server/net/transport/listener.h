/* A listening socket. It is ours rather than libwebsockets', which on some builds ignores the
 * address to bind, never says why binding failed, and spins once descriptors run out. */
#pragma once

#include <uv.h>

#include "net/transport/address.h"

struct listener {
    /* The owner sets these. While `has_room` is false, newcomers wait in the kernel's queue. */
    void *owner;
    bool (*has_room)(struct listener *listener);
    void (*accepted)(struct listener *listener, int descriptor, const struct address *peer);

    bool open;
    int descriptor;
    int port;
    uv_poll_t poll;
    uv_timer_t pause;
};

/* Port 0 picks a free one. Returns 0, or an errno. */
int listener_open(struct listener *listener, uv_loop_t *loop, const struct address *address,
                  int port);

/* Harmless unless it is open. The loop must run once more before its memory is freed. */
void listener_close(struct listener *listener);
