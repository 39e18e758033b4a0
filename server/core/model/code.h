/* Room codes: 60 random bits, spelt in Crockford's base 32 so that they can be read aloud. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/writer.h"

enum { CODE_LENGTH = 12, CODE_BITS = 5 * CODE_LENGTH };

/* Forgives case, spaces, dashes and the letters that look like 0 and 1. */
bool code_parse(const char *text, uint64_t *code);

void code_format(uint64_t code, char text[static CODE_LENGTH + 1]);
void code_write(struct writer *out, const char *key, uint64_t code);
