#include "push/keys.h"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/obj_mac.h>
#include <openssl/param_build.h>
#include <stdlib.h>

#include "base/log.h"

void openssl_require(bool succeeded)
{
    if (!succeeded) {
        log_error("OpenSSL cannot do what Web Push needs; --push off does without it");
        abort();
    }
}

/* OpenSSL refuses a point that is not on the curve. `secret` may be NULL. */
static EVP_PKEY *import(const uint8_t point[static PUSH_PUBLIC_KEY_SIZE], const BIGNUM *secret)
{
    OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();
    openssl_require(
        builder &&
        OSSL_PARAM_BLD_push_utf8_string(builder, OSSL_PKEY_PARAM_GROUP_NAME, "P-256", 0) &&
        OSSL_PARAM_BLD_push_octet_string(builder, OSSL_PKEY_PARAM_PUB_KEY, point,
                                         PUSH_PUBLIC_KEY_SIZE) &&
        (!secret || OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_PRIV_KEY, secret)));
    OSSL_PARAM *parameters = OSSL_PARAM_BLD_to_param(builder);
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(NULL, "EC", NULL);
    openssl_require(parameters && context && EVP_PKEY_fromdata_init(context) > 0);

    EVP_PKEY *key = NULL;
    /* An error left in this thread's queue would be blamed on its next TLS connection. */
    if (EVP_PKEY_fromdata(context, &key, EVP_PKEY_KEYPAIR, parameters) <= 0)
        ERR_clear_error();
    EVP_PKEY_CTX_free(context);
    OSSL_PARAM_free(parameters);
    OSSL_PARAM_BLD_free(builder);
    return key;
}

struct key_pair key_pair_from(const uint8_t secret[static PUSH_SECRET_SIZE])
{
    struct key_pair pair;
    EC_GROUP *curve = EC_GROUP_new_by_curve_name(NID_X9_62_prime256v1);
    EC_POINT *point = EC_POINT_new(curve);
    BIGNUM *scalar = BN_bin2bn(secret, PUSH_SECRET_SIZE, NULL);
    openssl_require(point && scalar);
    /* One secret in four billion is not below the curve's order. */
    if (BN_cmp(scalar, EC_GROUP_get0_order(curve)) >= 0)
        openssl_require(BN_rshift1(scalar, scalar));
    openssl_require(EC_POINT_mul(curve, point, scalar, NULL, NULL, NULL) &&
                    EC_POINT_point2oct(curve, point, POINT_CONVERSION_UNCOMPRESSED, pair.public_key,
                                       sizeof pair.public_key, NULL) == sizeof pair.public_key);
    pair.key = import(pair.public_key, scalar);
    openssl_require(pair.key);
    BN_clear_free(scalar);
    EC_POINT_free(point);
    EC_GROUP_free(curve);
    return pair;
}

EVP_PKEY *key_read_public(const uint8_t point[static PUSH_PUBLIC_KEY_SIZE])
{
    return point[0] == POINT_CONVERSION_UNCOMPRESSED ? import(point, NULL) : NULL;
}
