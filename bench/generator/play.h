/* Plays rounds, and fails unless every event reaches every member once, in order and unchanged. */
#pragma once

#include <stdio.h>

#include "base/writer.h"
#include "rooms.h"

/* Zero means no limit. At least one of `seconds`, `rounds` and `stagger` must be set. */
struct plan {
    size_t first_room;
    size_t room_count;
    double seconds;
    int rounds;  /* in each room */
    int stagger; /* each room makes this many moves and up to a round more, to get out of step */
    double rate; /* moves a second in all rooms together, on a fixed schedule */
    int window;  /* rooms with a request under way at once */
    FILE *tape;  /* takes what the first member hears, in the floor's format */
};

void play(struct rooms *rooms, const struct plan *plan, struct writer *report);

void play_receive(struct member *member, struct event event, struct span message);
