/* A model as the protocol shows it. Everyone in a room is shown the same. */
#pragma once

#include "core/model/model.h"

/* The request that a state answers. */
struct cause {
    const char *type; /* NULL for none */
    int seat;
    int target;
};

/* A whole `state` message. */
void view_write_state(const struct model *model, struct cause cause, int64_t now,
                      struct writer *out);

/* The members of a past round, for a model whose round is over. */
void view_write_result(const struct model *model, struct writer *out);
