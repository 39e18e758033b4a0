#include "fuzz/input.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

struct input input_split(const uint8_t *data, size_t size)
{
    struct input input = {.whole = (const char *)data, .size = size};
    for (size_t start = 0; start < size && input.count < MAX_LINES; input.count++) {
        const uint8_t *end = memchr(data + start, '\n', size - start);
        size_t length = end ? (size_t)(end - data) - start : size - start;
        input.lines[input.count] = memcpy(memory_new(length + 1), data + start, length);
        input.lengths[input.count] = length;
        start += length + 1;
    }
    return input;
}

void input_free(struct input *input)
{
    for (int i = 0; i < input->count; i++)
        free(input->lines[i]);
}

const char *input_line(const struct input *input, int index)
{
    return index < input->count ? input->lines[index] : "";
}
