/* Rooms that wait to be created. They share a tick's commit, so a crowd of them costs one sync. */
#pragma once

#include "core/engine/tick.h"
#include "core/hub/hub.h"

/* Checks the request and draws the room, ready to be queued. */
struct refusal new_room_prepare(struct new_room *room, struct tick *tick, const json_t *request,
                                const struct caller *caller);

/* Adds the queued rooms to the tick's transaction, as far as the server has space for them. */
void new_rooms_write(struct link *queue, struct tick *tick, int64_t uptime);

/* Empties the queue, and gives each room its answer. */
void new_rooms_finish(struct link *queue, struct tick *tick, bool committed);
