/* Stored results, a round at a time, and the record book that sums them.
 *
 * The book is written only now and then. Reading it adds the few rounds since, so neither a round's
 * end nor a look at the records costs more in an old room than in a new one. */
#pragma once

#include "core/model/record_book.h"

/* Takes a round's results, ascending by seat. False stops the walk. */
typedef bool round_visitor(void *context, const struct result_row *rows, int count);

/* False if the store fails. */
bool results_walk(const struct store_port *store, struct result_range range, round_visitor *visit,
                  void *context);

/* Up to date with the stored results. False, with nothing to free, if the store fails. */
bool record_book_load(const struct store_port *store, int64_t room_id, const char *game,
                      const struct people *people, struct record_book *book);

void record_book_write(const struct record_book *book, struct writer *out);
