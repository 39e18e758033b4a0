#pragma once

#include "core/model/record_book.h"

/* The members of a `records` answer. Everyone seated is in it, even before their first round. */
void view_write_records(const struct record_book *book, const struct game *game,
                        const struct people *people, struct writer *out);
