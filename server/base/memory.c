#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"

static void *or_abort(void *block)
{
    if (!block) {
        log_error("out of memory");
        abort();
    }
    return block;
}

void *memory_new(size_t size)
{
    return or_abort(calloc(1, size ? size : 1));
}

void *memory_resize(void *block, size_t size)
{
    return or_abort(realloc(block, size ? size : 1));
}

void *memory_copy(const void *block, size_t size)
{
    void *copy = memory_resize(NULL, size);
    return size ? memcpy(copy, block, size) : copy;
}

char *memory_copy_text(const char *text)
{
    return memory_copy(text, strlen(text) + 1);
}

void *memory_reserve(void *block, size_t size, size_t *capacity)
{
    if (block && size <= *capacity)
        return block;
    *capacity = 2 * size;
    return memory_resize(block, *capacity);
}

void *memory_grow(void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (count < *capacity)
        return items;
    *capacity = *capacity ? *capacity * 2 : 8;
    return memory_resize(items, *capacity * item_size);
}
