/* WebSocket clients of one server on loopback, all on one epoll. */
#pragma once

#include <openssl/types.h>
#include <stdint.h>

#include "scan.h"

struct socket;

struct socket_handler {
    void (*opened)(struct socket *socket);
    void (*received)(struct socket *socket, struct span message);
};

enum socket_stage { SOCKET_CLOSED, SOCKET_SECURING, SOCKET_UPGRADING, SOCKET_OPEN };

/* Zeroed, it is closed. */
struct socket {
    enum socket_stage stage;
    int fd;
    SSL *tls;
    const struct socket_handler *handler;
    char *upgrade;    /* the request, until it has been sent */
    char *unfinished; /* the start of a frame whose end has not come */
    size_t unfinished_length;
};

void sockets_aim(int port, bool tls);

/* Unless this is on, a socket that the server closes fails the run. */
void sockets_expect_closing(bool expected);

/* Serves whatever arrives first, or gives up at `deadline`. False if nothing came. */
bool sockets_serve(int64_t deadline);

/* Serves, pings included, until there is something to read from `fd`. */
void sockets_serve_until_readable(int fd);

enum { NO_DEVICE = 0 };

/* Sockets with the same `device` bring the same cookie. */
void socket_open(struct socket *socket, const char *path, uint64_t device,
                 const struct socket_handler *handler);

/* Without a goodbye, like a phone that lost its signal. Harmless on a closed socket. */
void socket_drop(struct socket *socket);

__attribute__((format(printf, 2, 3))) void socket_send_text(struct socket *socket,
                                                            const char *format, ...);
void socket_send_binary(struct socket *socket, const void *bytes, size_t length);
