/* Encoded once and shared by all its recipients, on one thread. */
#pragma once

#include <stddef.h>

struct message {
    size_t references;
    size_t length;
    char text[]; /* with a terminator */
};

/* With one reference. */
struct message *message_create(const char *text, size_t length);
/* The same, for the caller to fill in. */
struct message *message_reserve(size_t length);
struct message *message_retain(struct message *message);
/* Takes NULL too. */
void message_release(struct message *message);
