/* Small sets, such as pins or cells, as the bits of a number. */
#pragma once

#include <stdbool.h>

static inline int bits_count(unsigned bits)
{
    return __builtin_popcount(bits);
}

/* The set must not be empty. */
static inline int bits_lowest(unsigned bits)
{
    return __builtin_ctz(bits);
}

static inline bool bits_contain(unsigned whole, unsigned part)
{
    return (whole & part) == part;
}
