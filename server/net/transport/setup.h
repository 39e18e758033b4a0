/* What the owner gives the network, and what it is told in return. */
#pragma once

#include <stddef.h>

#include "net/transport/address.h"

enum { NO_PORT = -1 };

struct net_config {
    struct address bind, metrics_bind;
    int port, metrics_port;         /* 0 picks a free one; metrics may have NO_PORT */
    const char *tls_cert, *tls_key; /* both or neither */
    char public_url[SITE_URL_SIZE]; /* may be empty */
    struct proxies trusted_proxies;
    const char *create_password; /* may be NULL */
    int max_connections;
    bool rate_limits;
};

struct net_ports {
    int64_t (*now)(void);
    void (*random)(void *bytes, size_t size);
    void *self;
    /* The Prometheus text, which the caller frees. */
    char *(*metrics)(void *self);
    /* The key that browsers subscribe with. Without this function, push is off. */
    const char *(*push_key)(void *self);
};

struct net_stats {
    int websockets;
    int max_websockets;
    uint64_t requests;
    uint64_t refusals; /* those that never reached the hub */
};
