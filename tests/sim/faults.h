/* What happens to people, time, the server and its disk. */
#pragma once

#include "sim/world.h"

/* Opens a closed tab: as the same device, a second tab of another, a stranger or a watcher, by
 * any link that it has. */
void arrive(struct world *world, struct tab *tab);

/* Mostly a moment; sometimes minutes, hours or weeks. */
void pass_time(struct world *world);

/* Sets the real clock right, or wrong by anything from minutes to decades. */
void upset_date(struct world *world);

/* Now and then breaks, mends or spoils the store, upsets the date, puts the machine to sleep, or
 * crashes or restarts the server. */
void tempt_fate(struct world *world);

void mend_store(struct world *world);
