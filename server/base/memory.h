/* Allocation that cannot fail. Every move is on disk, so the answer to exhausted memory is to stop
 * and be restarted. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The struct that holds `pointer` as its `member`. */
#define CONTAINER_OF(pointer, type, member)                                                        \
    ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

/* Zeroed. */
__attribute__((returns_nonnull)) void *memory_new(size_t size);
__attribute__((returns_nonnull)) void *memory_resize(void *block, size_t size);
__attribute__((returns_nonnull)) void *memory_copy(const void *block, size_t size);
__attribute__((returns_nonnull)) char *memory_copy_text(const char *text);

/* Returns `block` with room for `size` bytes, growing `capacity` to twice that if need be. */
__attribute__((returns_nonnull)) void *memory_reserve(void *block, size_t size, size_t *capacity);

/* Returns the array `items` with room for one more than `count`, doubling `capacity` if need be. */
__attribute__((returns_nonnull)) void *memory_grow(void *items, size_t count, size_t *capacity,
                                                   size_t item_size);
