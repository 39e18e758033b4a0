/* Journal entries that share a row, since SQLite's cost is by the row more than by the byte. Each
 * is a line: the room's id, a space and the entry. */
#pragma once

#include "core/ports.h"

/* Zeroed, it is empty. */
struct batch {
    char *text;
    size_t length, capacity;
};

/* The id is above zero, and the entry has no line break. */
void batch_add(struct batch *batch, int64_t room_id, struct blob entry);

/* False if `visit` stopped it. A line that is cut short or names no room comes whole, with id 0. */
bool batch_walk(struct blob batch, blob_visitor *visit, void *context);
