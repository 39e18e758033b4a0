#include "push/encryption.h"

#include <openssl/kdf.h>
#include <string.h>

enum { SHARED_SIZE = 32, CONTENT_KEY_SIZE = 16, NONCE_SIZE = 12, RECORD_SIZE = 4096 };

/* Each is used with its terminator. */
static const char KEY_INFO[] = "WebPush: info";
static const char CONTENT_KEY_INFO[] = "Content-Encoding: aes128gcm";
static const char NONCE_INFO[] = "Content-Encoding: nonce";

static void agree(EVP_PKEY *own, EVP_PKEY *peer, uint8_t shared[static SHARED_SIZE])
{
    size_t size = SHARED_SIZE;
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new(own, NULL);
    openssl_require(context && EVP_PKEY_derive_init(context) > 0 &&
                    EVP_PKEY_derive_set_peer(context, peer) > 0 &&
                    EVP_PKEY_derive(context, shared, &size) > 0);
    EVP_PKEY_CTX_free(context);
}

static void hkdf(const uint8_t salt[static SALT_SIZE], const uint8_t key[static SHARED_SIZE],
                 const void *info, int info_size, uint8_t *out, size_t size)
{
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(NULL, "HKDF", NULL);
    openssl_require(context && EVP_PKEY_derive_init(context) > 0 &&
                    EVP_PKEY_CTX_set_hkdf_md(context, EVP_sha256()) > 0 &&
                    EVP_PKEY_CTX_set1_hkdf_salt(context, salt, SALT_SIZE) > 0 &&
                    EVP_PKEY_CTX_set1_hkdf_key(context, key, SHARED_SIZE) > 0 &&
                    EVP_PKEY_CTX_add1_hkdf_info(context, info, info_size) > 0 &&
                    EVP_PKEY_derive(context, out, &size) > 0);
    EVP_PKEY_CTX_free(context);
}

/* Section 3.3: the shared secret, bound to the browser's `auth` and to both public keys. */
static void derive_input_key(const struct push_target *target, EVP_PKEY *browser,
                             const struct key_pair *own, uint8_t key[static SHARED_SIZE])
{
    uint8_t shared[SHARED_SIZE], info[sizeof KEY_INFO + 2 * sizeof own->public_key];
    agree(own->key, browser, shared);
    uint8_t *end = mempcpy(info, KEY_INFO, sizeof KEY_INFO);
    end = mempcpy(end, target->public_key, PUSH_PUBLIC_KEY_SIZE);
    memcpy(end, own->public_key, PUSH_PUBLIC_KEY_SIZE);
    hkdf(target->auth, shared, info, sizeof info, key, SHARED_SIZE);
}

static void write_header(const uint8_t salt[static SALT_SIZE], const struct key_pair *own,
                         uint8_t header[static RECORD_HEADER_SIZE])
{
    const uint8_t sizes[] = {0, 0, RECORD_SIZE >> 8, RECORD_SIZE & 0xff, PUSH_PUBLIC_KEY_SIZE};
    uint8_t *end = mempcpy(header, salt, SALT_SIZE);
    end = mempcpy(end, sizes, sizeof sizes);
    memcpy(end, own->public_key, PUSH_PUBLIC_KEY_SIZE);
}

static void write_record(const uint8_t *key, const uint8_t *nonce, const char *text, size_t length,
                         uint8_t *record)
{
    static const uint8_t LAST_RECORD = 2;
    uint8_t *tag = record + length + 1;
    int written;
    EVP_CIPHER_CTX *cipher = EVP_CIPHER_CTX_new();
    openssl_require(
        cipher && EVP_EncryptInit_ex2(cipher, EVP_aes_128_gcm(), key, nonce, NULL) &&
        EVP_EncryptUpdate(cipher, record, &written, (const uint8_t *)text, (int)length) &&
        EVP_EncryptUpdate(cipher, record + length, &written, &LAST_RECORD, 1) &&
        EVP_EncryptFinal_ex(cipher, tag, &written) &&
        EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_AEAD_GET_TAG, TAG_SIZE, tag) > 0);
    EVP_CIPHER_CTX_free(cipher);
}

bool encrypt_message(const struct push_target *target, const struct message_entropy *entropy,
                     const char *text, size_t length, uint8_t *body)
{
    EVP_PKEY *browser = key_read_public(target->public_key);
    if (!browser)
        return false;
    struct key_pair own = key_pair_from(entropy->secret);
    uint8_t input_key[SHARED_SIZE], key[CONTENT_KEY_SIZE], nonce[NONCE_SIZE];
    derive_input_key(target, browser, &own, input_key);
    hkdf(entropy->salt, input_key, CONTENT_KEY_INFO, sizeof CONTENT_KEY_INFO, key, sizeof key);
    hkdf(entropy->salt, input_key, NONCE_INFO, sizeof NONCE_INFO, nonce, sizeof nonce);

    write_header(entropy->salt, &own, body);
    write_record(key, nonce, text, length, body + RECORD_HEADER_SIZE);
    EVP_PKEY_free(own.key);
    EVP_PKEY_free(browser);
    return true;
}
