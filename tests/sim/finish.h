#pragma once

#include "sim/world.h"

/* With the faults over, those who happen to be present, or else one stranger, must be able to get a
 * new round dealt and play it to its end, even if others doze or never come back. */
void finish_a_round(struct world *world, struct party *party);

/* Those who are present play round after round, as fast as they can, to fill the record book. */
void play_a_long_evening(struct world *world, struct party *party);
