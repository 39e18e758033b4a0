/* Keys on the curve P-256, from and to the raw bytes that Web Push uses. */
#pragma once

#include <openssl/evp.h>

#include "core/push_port.h"

struct key_pair {
    EVP_PKEY *key; /* the caller frees it */
    uint8_t public_key[PUSH_PUBLIC_KEY_SIZE];
};

/* The pair whose private key is `secret`, which should be random. */
struct key_pair key_pair_from(const uint8_t secret[static PUSH_SECRET_SIZE]);

/* NULL unless the bytes are an uncompressed point on the curve. */
EVP_PKEY *key_read_public(const uint8_t point[static PUSH_PUBLIC_KEY_SIZE]);

/* For calls that fail only without memory or with a broken OpenSSL. Aborts. */
void openssl_require(bool succeeded);
