/* How long the loop keeps a client waiting while Niya rooms ask for hints. */
#pragma once

#include "base/writer.h"

/* Each asker deals a fresh layout, asks about its opening, and repeats. Meanwhile another room's
 * client times one `ping` after another, which only the loop itself can answer. */
void hints_measure(int asker_count, double seconds, struct writer *report);
