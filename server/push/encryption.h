/* Message encryption for Web Push (RFC 8291): one aes128gcm record (RFC 8188). A pure function. */
#pragma once

#include "push/keys.h"

enum {
    SALT_SIZE = 16,
    RECORD_HEADER_SIZE = SALT_SIZE + 4 + 1 + PUSH_PUBLIC_KEY_SIZE,
    TAG_SIZE = 16,
    ENCRYPTION_OVERHEAD = RECORD_HEADER_SIZE + 1 + TAG_SIZE,
};

/* Random, and new for each message. */
struct message_entropy {
    uint8_t secret[PUSH_SECRET_SIZE];
    uint8_t salt[SALT_SIZE];
};

/* Writes `length` + ENCRYPTION_OVERHEAD bytes. False if the target's key is not one. */
bool encrypt_message(const struct push_target *target, const struct message_entropy *entropy,
                     const char *text, size_t length, uint8_t *body);
