/* The plain data that passes through the hub's door and on into the rooms. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/digest.h"

struct hub_config {
    const char *version; /* told to clients in `welcome` */
    int64_t max_rooms;   /* stored */
    int max_spectators;  /* in one room */
    int64_t keep_rooms;  /* for how much of the server's uptime an idle room is kept */
    bool rate_limits;
};

/* Who is behind a socket or an HTTP request. */
struct caller {
    uint64_t address; /* any stable key of it, for the limits on one address */
    bool has_cookie;
    struct digest cookie; /* the hash of the device cookie */
};

struct hub_stats {
    int64_t stored_rooms;
    int64_t loaded_rooms;
    int64_t people_online; /* sockets that have said hello */
    uint64_t moves;
    uint64_t changes; /* commits that changed a room */
    uint64_t refusals;
    uint64_t failed_commits;
};
