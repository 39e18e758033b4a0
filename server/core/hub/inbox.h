/* Requests that wait to be answered, in order of arrival. Most last less than a turn. One that
 * follows a hint or a review stays until that is done, which keeps a client's answers in order. */
#pragma once

#include "core/engine/tick.h"

struct letter {
    struct client *client;
    bool answered;
    bool needs_worker;     /* known from an earlier try, so that it is not parsed on every turn */
    struct session before; /* the client's, before this was answered */
    size_t length;
    char text[];
};

/* Zeroed, it is empty. */
struct inbox {
    struct letter **letters;
    size_t count, capacity;
    bool has_news; /* a letter came since the last pass */
    uint64_t pass;
};

/* What a letter counts towards its client's `unanswered_bytes`. */
size_t letter_size(size_t length);

/* The letter holds a reference to the client. */
void inbox_add(struct inbox *inbox, struct client *client, const char *text, size_t length);

/* Answers every letter that need not wait. */
void inbox_answer(struct inbox *inbox, struct turn *turn);

/* Takes those answers back, for a turn that could not be saved. */
void inbox_undo(struct inbox *inbox);

/* Frees the answered letters, or all, and passes each one's reference to `release`. */
void inbox_sweep(struct inbox *inbox, bool all, void release(void *context, struct client *client),
                 void *context);
