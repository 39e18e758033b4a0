/* A room's code, from whatever a host pastes. A pure function. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Takes a code with any punctuation, or a message with a link in it. False if there is none, or if
 * links lead to different rooms. */
bool pasted_code(const char *text, uint64_t *code);
