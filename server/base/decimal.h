/* Whole numbers as text, for the paths where snprintf would be the largest cost. */
#pragma once

#include <stdint.h>

enum { DECIMAL_SIZE = 20 }; /* the longest, with its sign */

/* Returns the end of what it wrote, which has no terminator. */
static inline char *decimal_write(char *text, int64_t value)
{
    if (value >= 0 && value <= 9) { /* most are pins and dice */
        *text = (char)('0' + value);
        return text + 1;
    }
    uint64_t size = value < 0 ? -(uint64_t)value : (uint64_t)value;
    if (value < 0)
        *text++ = '-';
    char *end = text + 1;
    for (uint64_t rest = size / 10; rest; rest /= 10)
        end++;
    for (char *digit = end; digit > text; size /= 10)
        *--digit = (char)('0' + size % 10);
    return end;
}
