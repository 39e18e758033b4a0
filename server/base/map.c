#include "base/map.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/rng.h"

static size_t home_of(const struct map *map, uint64_t key)
{
    return rng_next(&(struct rng){key ^ map->salt}) & (map->capacity - 1);
}

/* The slot that holds the key, or else the free one where it belongs. */
static size_t probe(const struct map *map, uint64_t key)
{
    size_t index = home_of(map, key);
    while (map->slots[index].value && map->slots[index].key != key)
        index = (index + 1) & (map->capacity - 1);
    return index;
}

static void grow(struct map *map)
{
    struct map old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : 16;
    map->slots = memory_new(map->capacity * sizeof *map->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].value)
            map->slots[probe(map, old.slots[i].key)] = old.slots[i];
    free(old.slots);
}

void *map_get(const struct map *map, uint64_t key)
{
    return map->count ? map->slots[probe(map, key)].value : NULL;
}

void map_put(struct map *map, uint64_t key, void *value)
{
    assert(value);
    if (map->count >= map->capacity / 4 * 3)
        grow(map);
    struct map_slot *slot = &map->slots[probe(map, key)];
    map->count += !slot->value;
    *slot = (struct map_slot){key, value};
}

void map_remove(struct map *map, uint64_t key)
{
    if (!map_get(map, key))
        return;
    size_t mask = map->capacity - 1;
    size_t hole = probe(map, key);
    /* Close the hole with each later entry that probed past it, so no tombstone is needed. */
    for (size_t i = (hole + 1) & mask; map->slots[i].value; i = (i + 1) & mask) {
        if (((i - home_of(map, map->slots[i].key)) & mask) >= ((i - hole) & mask)) {
            map->slots[hole] = map->slots[i];
            hole = i;
        }
    }
    map->slots[hole].value = NULL;
    map->count--;
}

void map_clear(struct map *map)
{
    free(map->slots);
    *map = (struct map){.salt = map->salt};
}

void map_free_expired(struct map *map, bool expired(const void *value, int64_t now), int64_t now)
{
    struct map kept = {.salt = map->salt};
    for (size_t i = 0; i < map->capacity; i++) {
        struct map_slot slot = map->slots[i];
        if (slot.value && !expired(slot.value, now))
            map_put(&kept, slot.key, slot.value);
        else
            free(slot.value);
    }
    free(map->slots);
    *map = kept;
}

void *map_next(const struct map *map, size_t *cursor)
{
    while (*cursor < map->capacity) {
        void *value = map->slots[(*cursor)++].value;
        if (value)
            return value;
    }
    return NULL;
}
