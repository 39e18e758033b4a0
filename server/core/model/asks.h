/* Requests that need agreement: who has asked, who must, and when that is enough. Devices vote,
 * and a vote is noted on each of the device's seats. */
#pragma once

#include "core/model/model.h"

bool ask_open(const struct model *model, enum ask ask);
bool ask_voted(const struct model *model, enum ask ask, const struct digest *device);

/* Whether the seat's opinion counts. */
bool ask_concerns(const struct model *model, enum ask ask, const struct seat *seat);
bool ask_waits_for(const struct model *model, enum ask ask, const struct seat *seat);

/* It is open, every device that it concerns has asked, and its moment has come. */
bool ask_agreed(const struct model *model, enum ask ask);

/* An `again` that cuts no round short is a readiness to go on, which nobody else can turn down. */
bool ask_declinable(const struct model *model, enum ask ask);

void ask_vote(struct model *model, enum ask ask, const struct digest *device, bool vote);

/* Whether it was open. */
bool ask_close(struct model *model, enum ask ask);

/* Closes the asks that a move overtakes. Whether there were any. */
bool asks_lapse(struct model *model);

/* Whether `rewind` could be carried out now. */
struct refusal ask_check_rewind(const struct model *model, struct rewind rewind);

/* Whether a next round would have enough players, counting all seats of `device`, if given. */
bool ask_enough_players(const struct model *model, const struct digest *device);

/* Closes the asks that can no longer be carried out. Whether there were any. */
bool asks_close_moot(struct model *model);
