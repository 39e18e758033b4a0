/* The hub's limits and waiting times. docs/limits.md states them for hosts. */
#pragma once

#include "base/bucket.h"
#include "base/duration.h"

enum {
    NAME_MAX_CHARACTERS = 24,
    NAME_MAX_BYTES = 1024, /* 24 of the longest emoji take 840 */
    MAX_DEVICE_SOCKETS = 16,
    HISTORY_PAGE = 10,
    MAX_JOBS = 256,
    MAX_UNANSWERED_BYTES = 64 * 1024, /* of one client's requests */
    SMALL_AUDIENCE = 32,              /* hears at once of each spectator who comes or goes */
};

#define OFFLINE_GRACE (30 * SECOND)
#define IDLE_GRACE (90 * SECOND)
#define DORMANT_AFTER HOUR
#define CLAIM_WAIT (20 * SECOND)
#define OFFER_LIFE (10 * MINUTE)
#define AUDIENCE_INTERVAL (SECOND / 2)

#define COMPUTER_PAUSE_LEAST 800
#define COMPUTER_PAUSE_SPREAD 600

#define GROUP_COMMIT_WAIT 1 /* the clock's smallest step */
#define UNLOAD_AFTER (30 * SECOND)
#define KEEP_UNUSED_ROOMS DAY
#define STORAGE_RETRY SECOND

/* Requests that send everyone a state: for each seated device, and for all others in a room. */
#define CHANGE_RATE ((struct rate){.burst = 200, .interval = SECOND / 10})
/* Hints, reviews and history, for one socket. */
#define LOOKUP_RATE ((struct rate){.burst = 20, .interval = SECOND / 2})
#define REACTION_RATE ((struct rate){.burst = 5, .interval = SECOND})
#define ROOM_REACTION_RATE ((struct rate){.burst = 30, .interval = SECOND / 10})
