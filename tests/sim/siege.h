#pragma once

#include "sim/world.h"

/* A guest waits until everyone has gone, takes what seats they can with device after device, and
 * floods the room's lists of lost seats and old links. Any of it may be refused. */
void besiege(struct world *world, struct party *party);
