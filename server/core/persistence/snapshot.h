/* The stored form of a table: snapshots, journal entries and past rounds, all JSON. Whatever any
 * released version wrote must stay readable. docs/storage.md describes the fields. */
#pragma once

#include "core/model/model.h"
#include "core/ports.h"

/* A snapshot. It is also the journal entry for every change but a plain move. */
void record_write_table(const struct table *table, int64_t now, struct writer *out);

/* A past round: a snapshot of only the round and its players' names. */
void record_write_round(const struct table *table, struct writer *out);

/* The journal entry of a move that changed nothing but the round. */
void record_write_move(const struct table *table, int seat, struct move move, struct writer *out);

/* Reads a snapshot or a past round. False, with nothing to free, if it makes no sense. */
bool record_read_table(struct blob blob, struct table *table);

/* Applies a journal entry, unless the table already has it. False if it makes no sense. */
bool record_replay(struct table *table, struct blob entry);
