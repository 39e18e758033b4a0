#pragma once

#include "sim/world.h"

/* The host replaces the room's links or deletes it, whatever is going on there. */
void host_steps_in(struct world *world, struct party *party);
