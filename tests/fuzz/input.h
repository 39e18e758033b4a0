/* Every target reads its input as lines, so that the corpus is text that a person can edit. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_LINES = 200 };

/* Each line is an allocation of its own, so that ASan notices a read past its terminator. */
struct input {
    const char *whole; /* the fuzzer's own bytes, with no terminator */
    size_t size;
    char *lines[MAX_LINES + 1]; /* then NULL */
    size_t lengths[MAX_LINES];
    int count;
};

struct input input_split(const uint8_t *data, size_t size);
void input_free(struct input *input);

/* Empty beyond the last. */
const char *input_line(const struct input *input, int index);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
