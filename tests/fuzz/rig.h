/* A hub with one room, driven by lines whose first character says what happens:
 *
 *   0{...} to 3{...}  that socket sends the rest; 3 came by the watch code, and 2 has no cookie
 *   c0 to c3          that socket closes
 *   w30               30 seconds pass
 *   d                 the disk breaks, or is mended
 *   h                 the host replaces the links
 *   r                 the server crashes and starts again
 *
 * Whatever the hub sends must be well-formed JSON. */
#pragma once

#include "base/rng.h"
#include "core/hub/hub.h"
#include "support/fake_store.h"

enum { SOCKETS = 4, JOBS = 16 };

struct rig {
    struct fake_store *store;
    struct hub *hub; /* NULL if it refused to start */
    uint64_t code, watch_code;
    int64_t now;
    struct rng rng;
    bool disk_broken;
    struct client *clients[SOCKETS];
    struct job *jobs[JOBS];
    int job_count;
};

struct rig rig_begin(void);
void rig_end(struct rig *rig);

/* Starts a hub from the store, in place of any that runs. */
void rig_restart(struct rig *rig);

void rig_obey(struct rig *rig, const char *line, size_t length);
