/* What happens to people, time, the server and its disk. */
#pragma once

#include "sim/world.h"

/* Opens a closed tab: as the same device, a second tab of another, a stranger or a watcher. */
void arrive(struct world *world, struct tab *tab);

/* Mostly a moment; sometimes minutes, hours or weeks. */
void pass_time(struct world *world);

/* Now and then breaks or mends the store, or crashes or restarts the server. */
void tempt_fate(struct world *world);

void mend_store(struct world *world);
