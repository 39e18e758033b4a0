/* One turn of the loop, as a transaction over memory, the store and the sockets.
 *
 * Rooms are changed in place, with a copy kept. Messages and jobs are only noted. If the store
 * commits, they are let out; if not, they are dropped and the copies put back. */
#pragma once

#include "core/engine/job.h"
#include "core/hub/hub.h"
#include "core/model/presence.h"
#include "core/view/state.h"

/* What a turn has done to one room. */
struct change {
    struct change *next;
    struct room *room;
    struct table before;
    bool unjournaled; /* the journal needs the whole table */
    bool state_due;   /* everyone needs a state */
    bool journaled;
};

struct delivery {
    struct client *client;
    struct message *message;
};

struct turn {
    struct hub_config config;
    struct ports ports;
    struct clock clock;
    struct rng rng;
    bool writable; /* false on the second pass, after a failed commit */
    struct hub_stats stats;
    int job_count; /* noted, running or waiting for their turn */

    struct cause cause;
    struct writer out;
    struct change *changes;
    int64_t first_entry, last_entry; /* the positions appended to the journal, or 0 */
    struct delivery *deliveries;
    size_t delivery_count, delivery_capacity;
    struct link new_jobs;
};

#define STORAGE_FAILED                                                                             \
    refuse("storage_failed", "The server cannot use its storage just now, so nothing was "         \
                             "changed.")

/* Call before changing anything in the room's table. */
void turn_touch(struct turn *turn, struct room *room);

/* The table has changed in a way that must be saved, shown to everyone, or both. */
void turn_must_save(struct room *room);
void turn_must_show(struct room *room);
void turn_changed(struct room *room);

/* An emptied writer, for `turn_blob`. */
struct writer *turn_writer(struct turn *turn);
struct blob turn_blob(const struct turn *turn);

/* Notes a message for delivery, and takes a reference to it. */
void turn_post(struct turn *turn, struct client *client, struct message *message);

void turn_journal_move(struct turn *turn, struct room *room, int seat, struct move move);
void turn_add_job(struct turn *turn, struct job *job);

struct digest turn_draw_seed(struct turn *turn);

/* Journals the changed rooms and commits. If that fails, the turn is undone, but its rooms stay
 * touched. */
bool turn_commit(struct turn *turn);

/* Hands the messages to the network. */
void turn_deliver(struct turn *turn);

/* Lets go of the first of `changes`. */
void turn_drop_change(struct turn *turn);

void turn_free(struct turn *turn);
