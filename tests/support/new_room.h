#pragma once

#include "core/hub/hub.h"

/* Creates a room and runs the tick that saves it. `caller` may be NULL. */
static inline struct new_room create_room_now(struct hub *hub, const json_t *request,
                                              const struct caller *caller, int64_t now)
{
    struct new_room room;
    struct refusal refusal =
        hub_create_room(hub, request, caller ? caller : &(struct caller){0}, &room);
    if (refused(refusal))
        return (struct new_room){.done = true, .refusal = refusal};
    hub_tick(hub, now);
    return room;
}
