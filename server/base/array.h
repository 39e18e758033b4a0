/* Short arrays that are exactly as long as their count, so that an empty one costs nothing. Each
 * macro takes the pointer and an int, and evaluates both more than once. */
#pragma once

#include <string.h>

#include "base/memory.h"

/* Adds an element, and gives it as an lvalue for the caller to fill in. */
#define ARRAY_APPEND(items, count)                                                                 \
    (*((items) = memory_resize(items, ((size_t)(count) + 1) * sizeof *(items)),                    \
       &(items)[(count)++]))

/* `item` points into the array. The order is kept. */
#define ARRAY_REMOVE(items, count, item)                                                           \
    memmove(item, (item) + 1, (size_t)((items) + --(count) - (item)) * sizeof *(items))

#define ARRAY_COPY(items, count)                                                                   \
    ((count) ? memory_copy(items, (size_t)(count) * sizeof *(items)) : NULL)

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that is being declared. */
#define FOR_EACH(each, items, count)                                                               \
    for (__typeof__((items)[0]) *each = (items); each && each < (items) + (count); each++)
/* NOLINTEND(bugprone-macro-parentheses) */
