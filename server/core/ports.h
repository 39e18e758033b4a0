/* Everything that rooms need from the world. The server plugs in SQLite, sockets and threads; the
 * simulator plugs in fakes. No port calls back into the hub, except through a `visit`. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/message.h"

struct job;

enum lookup { LOOKUP_FOUND, LOOKUP_MISSING, LOOKUP_FAILED };

/* Text that the store keeps without looking inside. From the store, it lasts until its next call.
 */
struct blob {
    const char *text;
    size_t length;
};

struct stored_room {
    int64_t id; /* from 1, never reused */
    uint64_t code;
    uint64_t watch_code;
    int64_t active_at;
    bool ever_seated;
    struct blob snapshot;
};

/* Takes a journal entry and its room's id, or a round and its number. False stops the walk. */
typedef bool blob_visitor(void *context, int64_t key, struct blob blob);

/* The first write opens a transaction, and reads see it. Writes report no failure: once one has
 * failed the rest do nothing, and `commit` returns false, having undone them all. */
struct store_port {
    void *self;

    /* By either of its codes. */
    enum lookup (*find_room)(void *self, uint64_t code, struct stored_room *room);
    enum lookup (*load_room)(void *self, int64_t id, struct stored_room *room);
    /* Negative on failure. */
    int64_t (*count_rooms)(void *self);
    /* Up to `most` ids of rooms last active before the time for their kind; negative on failure. */
    int (*idle_rooms)(void *self, int64_t seated_before, int64_t unused_before, int64_t *ids,
                      int most);
    /* Oldest first, between transactions. `visit` may call `load_room`. False on failure, or if
     * `visit` stopped it. */
    bool (*read_journal)(void *self, blob_visitor *visit, void *context);
    /* Up to `most` rounds numbered below `before`, newest first. False as above. */
    bool (*read_rounds)(void *self, int64_t room_id, int before, int most, blob_visitor *visit,
                        void *context);

    /* Ignores `id`. Fails if either code is taken as a code of the same kind. */
    void (*add_room)(void *self, const struct stored_room *room);
    /* Replaces `active_at`, `ever_seated` and `snapshot`. */
    void (*save_room)(void *self, const struct stored_room *room);
    /* With its rounds. */
    void (*delete_room)(void *self, int64_t id);
    void (*add_round)(void *self, int64_t room_id, int number, struct blob round);
    /* Takes one line of text. Returns its position, which is above that of every other entry. */
    int64_t (*append)(void *self, int64_t room_id, struct blob entry);
    /* Drops the entries below `position`, but may keep those committed with a later one. */
    void (*trim_journal)(void *self, int64_t position);
    /* A write that changes no room, to learn whether the disk works again. */
    void (*probe)(void *self);
    /* True when nothing was written. */
    bool (*commit)(void *self);
};

struct quote {
    char text[281];
    char author[81]; /* may be empty */
};

struct ports {
    struct store_port store;

    void *self;
    /* Queues a message that may be shown: all it tells of is saved. Retain it to keep it. */
    void (*send)(void *self, void *socket, struct message *message);
    /* Has the socket closed, after what was queued for it. */
    void (*close)(void *self, void *socket);
    /* Has `job_run` called off the loop, then `hub_job_done` on it. The hub bounds the queue. */
    void (*start_job)(void *self, struct job *job);
    /* A fetched quote in valid UTF-8, if one is at hand. Never waits. */
    bool (*take_quote)(void *self, struct quote *quote);
    /* The real clock, in milliseconds since 1970. It may be wrong, and may jump. */
    int64_t (*date)(void *self);
    /* Fit for secrets. */
    void (*random)(void *self, void *bytes, size_t size);
};

/* The slow part of a hint, a review or a computer's move. Safe on any thread. */
void job_run(struct job *job);
