/* A room, and the people who have its links. */
#pragma once

#include "core/ports.h"
#include "sim/tab.h"

enum { TABS_PER_PARTY = 6, MAX_ELDERS = 3, MAX_ELDER_SEATS = 2 * MAX_ELDERS };

struct party {
    int64_t id;
    uint64_t code, watch_code; /* as of the last `party_look_up` */
    struct browser browsers[TABS_PER_PARTY];
    struct tab tabs[TABS_PER_PARTY];
    int size; /* how many of each are used */

    /* The first browsers may be elders: see elders.h. Their seats are in the order of rank. */
    int elder_count, elder_seat_count;
    struct elder_seat {
        int number, elder;
    } elder_seats[MAX_ELDER_SEATS];

    json_t *shown;    /* the room as a client last saw it, or NULL */
    int64_t used_at;  /* the awake time of its creation, or its last move */
    int ended_round;  /* the last one that was seen to end */
    int scored_round; /* the last one whose first ending was checked */
    json_t *dice;     /* every roll seen: {"ROUND": {"SEAT:N": [a, b]}} */
    json_t *results;  /* of every past round seen: {"ROUND": [...]} */
};

/* Gives the party a new room. */
void party_open(struct world *world, struct party *party);
void party_clear(struct world *world, struct party *party);

/* Reads the room's present codes from the store. False if the room is gone. */
bool party_look_up(struct world *world, struct party *party);

/* Whether the server has been awake for so long without a move that the room may be deleted. */
bool party_may_expire(const struct world *world, const struct party *party);

/* Any tab that has a view, or NULL. */
struct tab *party_witness(struct world *world, struct party *party);

void party_close_tabs(struct world *world, struct party *party);

/* Closes the browser's tabs, and makes it one that the server has never seen. */
void party_replace_browser(struct world *world, struct party *party, struct browser *browser);
