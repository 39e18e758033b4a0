/* One more spectator of a rollem room, who asks the same thing over and over. */
#pragma once

#include "base/writer.h"

/* Sends `{"type": request}` that many times, each after the last one's answer. Reports the room's
 * `state`, the last `answer` and the waits. */
void visit(const char *code, const char *request, int times, struct writer *report);
