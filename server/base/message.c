#include "base/message.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

struct message *message_reserve(size_t length)
{
    struct message *message = memory_resize(NULL, sizeof *message + length + 1);
    message->references = 1;
    message->length = length;
    message->text[length] = '\0';
    return message;
}

struct message *message_create(const char *text, size_t length)
{
    struct message *message = message_reserve(length);
    memcpy(message->text, text, length);
    return message;
}

struct message *message_retain(struct message *message)
{
    message->references++;
    return message;
}

void message_release(struct message *message)
{
    if (message && --message->references == 0)
        free(message);
}
