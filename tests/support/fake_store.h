/* The store port in memory, with transactions and faults on demand. tests/store/port_test.c holds
 * it to the same behaviour as SQLite. */
#pragma once

#include "core/ports.h"

struct fake_store;

struct fake_store *fake_store_create(void);
void fake_store_destroy(struct fake_store *store);

/* A new store with what this one has committed: what a crash would leave. */
struct fake_store *fake_store_clone(const struct fake_store *store);

struct store_port fake_store_port(struct fake_store *store);

/* While set, every write fails, and so does the commit of earlier ones. */
void fake_store_fail_writes(struct fake_store *store, bool fail);
void fake_store_fail_reads(struct fake_store *store, bool fail);

/* In entries. */
size_t fake_store_journal_length(struct fake_store *store);

/* Whether anything has been written since the last commit. */
bool fake_store_has_uncommitted(const struct fake_store *store);
