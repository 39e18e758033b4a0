/* Who has been gone, or idle, for how long. Each function returns whether it changed what a
 * `state` shows. */
#pragma once

#include "core/model/model.h"

struct clock {
    int64_t now;
    int64_t started_at; /* of the server: nobody is blamed for the time that it was down */
};

/* Whether the time has come. If not, the model is woken when it does. */
bool presence_reached(struct model *model, struct clock clock, int64_t time);

/* The one change here that must be saved, and so may have to wait for the disk. Only coming online
 * brings a seat back, not a restart. */
bool presence_mark_away(struct model *model, struct clock clock);
bool presence_mark_skippable(struct model *model, struct clock clock);

/* A claim's wait runs only while no seated device is online. */
bool presence_time_claims(struct model *model, struct clock clock);

/* Only a move starts a device's idle time again. Anything less would let it stall for ever. */
void presence_note_move(struct model *model, const struct digest *device);
