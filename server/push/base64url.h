/* The unpadded, URL-safe base64 in which Web Push writes bytes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The room that the text of `size` bytes needs. */
#define BASE64URL_SIZE(size) (((size) + 2) / 3 * 4 + 1)

/* Returns the place of the terminator. */
char *base64url_encode(const void *bytes, size_t size, char *text);

/* False unless `text` holds exactly `size` bytes. Padding and the plain alphabet are taken too. */
bool base64url_decode(const char *text, uint8_t *bytes, size_t size);
