/* A round as the protocol shows it, in a `state` or as a past round. */
#pragma once

#include "core/model/model.h"

/* The member `view`. */
void view_write_position(const struct model *model, struct writer *out);

/* The members that a `state` and a past round share. */
void view_write_round(const struct model *model, struct writer *out);
void view_write_player(const struct model *model, const struct seat *seat, struct writer *out);

/* The members of a past round, for one that is over. */
void view_write_past_round(const struct model *model, struct writer *out);

/* The members that tell how a round ended. */
void view_write_results(const struct result_row *rows, int count, struct writer *out);
