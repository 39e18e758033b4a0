/* A hash table from 64-bit keys to pointers. Zeroed, it is empty. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct map_slot {
    uint64_t key;
    void *value; /* NULL in a free slot */
};

struct map {
    struct map_slot *slots;
    size_t capacity;
    size_t count;
    uint64_t salt; /* set it at random, while empty, where strangers choose the keys */
};

void *map_get(const struct map *map, uint64_t key);
void map_put(struct map *map, uint64_t key, void *value);
void map_remove(struct map *map, uint64_t key);
void map_clear(struct map *map);

/* Removes and frees each value that is of no more use by `now`, and shrinks to fit the rest. */
void map_free_expired(struct map *map, bool expired(const void *value, int64_t now), int64_t now);

/* Each value in turn, from a cursor of 0, then NULL. Removing meanwhile may skip others. */
void *map_next(const struct map *map, size_t *cursor);
