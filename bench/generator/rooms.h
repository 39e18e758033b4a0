/* All of the generator's rooms, and getting their members into them. */
#pragma once

#include "protocol.h"

struct rooms {
    const struct protocol *protocol;
    struct room **all;
    size_t count;
    size_t capacity;
    int64_t patience; /* how long the server may stay silent */
    int joining;
};

/* Adds rooms, each with two seated players and its spectators. */
void rooms_open(struct rooms *rooms, int count, int spectators);

/* Has the server create rooms that nobody enters. */
void rooms_store(struct rooms *rooms, int count);

/* Drops every socket that is still open, and brings each member back to its seat. */
void rooms_rejoin(struct rooms *rooms);

/* Waits for the announcements of who came and went to end, so that they are not measured. */
void rooms_settle(void);
