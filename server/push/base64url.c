#include "push/base64url.h"

#include <openssl/evp.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void replace(char *text, char old, char new)
{
    while ((text = strchr(text, old)))
        *text = new;
}

char *base64url_encode(const void *bytes, size_t size, char *text)
{
    EVP_EncodeBlock((unsigned char *)text, bytes, (int)size);
    replace(text, '+', '-');
    replace(text, '/', '_');
    char *end = text + strcspn(text, "=");
    *end = '\0';
    return end;
}

bool base64url_decode(const char *text, uint8_t *bytes, size_t size)
{
    size_t digits = (size * 4 + 2) / 3, padded = BASE64URL_SIZE(size) - 1;
    if (!text || strcspn(text, "= \t\r\n") != digits || strlen(text) > padded ||
        text[digits + strspn(text + digits, "=")] != '\0')
        return false;

    char *plain = memory_new(padded + 1);
    uint8_t *decoded = memory_new(padded);
    memset(plain, '=', padded);
    memcpy(plain, text, digits);
    replace(plain, '-', '+');
    replace(plain, '_', '/');
    bool valid = EVP_DecodeBlock(decoded, (unsigned char *)plain, (int)padded) >= (int)size;
    memcpy(bytes, decoded, size);
    free(plain);
    free(decoded);
    return valid;
}
