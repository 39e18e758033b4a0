#pragma once

#include "core/engine/tick.h"

/* If the round has just come to its first ending, scores it and stores it with its results. Whether
 * it had. */
bool ending_score(struct tick *tick, struct room *room);
