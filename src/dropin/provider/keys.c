#include "keys.h"

#include <highcurve/ed448.h>
#include <highcurve/x25519.h>
#include <highcurve/x448.h>

#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/obj_mac.h>
#include <openssl/params.h>

#include <string.h>

/* OpenSSL's new keys are clamped already, and a program that exports one may rely on that. */
static highcurve_status x448_keypair(uint8_t *public_key, uint8_t *secret_key) {
    const highcurve_status status = highcurve_x448_keypair(public_key, secret_key);
    secret_key[0] &= 252;
    secret_key[55] |= 128;
    return status;
}

static highcurve_status x25519_keypair(uint8_t *public_key, uint8_t *secret_key) {
    const highcurve_status status = highcurve_x25519_keypair(public_key, secret_key);
    secret_key[0] &= 248;
    secret_key[31] = (uint8_t)((secret_key[31] & 127) | 64);
    return status;
}

struct key_type hc_x448_keys = {
    .name = "X448",
    .secret_bytes = HIGHCURVE_X448_SECRET_KEY_BYTES,
    .public_bytes = HIGHCURVE_X448_PUBLIC_KEY_BYTES,
    .keypair_operation = X448_KEYPAIR,
    .keypair = x448_keypair,
    .public_key = highcurve_x448_public_key,
};

struct key_type hc_x25519_keys = {
    .name = "X25519",
    .secret_bytes = HIGHCURVE_X25519_SECRET_KEY_BYTES,
    .public_bytes = HIGHCURVE_X25519_PUBLIC_KEY_BYTES,
    .keypair_operation = X25519_KEYPAIR,
    .keypair = x25519_keypair,
    .public_key = highcurve_x25519_public_key,
};

struct key_type hc_ed448_keys = {
    .name = "ED448",
    .secret_bytes = HIGHCURVE_ED448_SECRET_KEY_BYTES,
    .public_bytes = HIGHCURVE_ED448_PUBLIC_KEY_BYTES,
    .keypair_operation = ED448_KEYPAIR,
    .keypair = highcurve_ed448_keypair,
    .public_key = highcurve_ed448_public_key,
};

struct key_type hc_ec_keys = {
    .name = "EC",
    .secret_bytes = HIGHCURVE_P521_SECRET_KEY_BYTES,
    .public_bytes = HIGHCURVE_P521_PUBLIC_KEY_BYTES,
    .keypair_operation = P521_KEYPAIR,
    .keypair = highcurve_p521_keypair,
    .public_key = highcurve_p521_public_key,
};

bool hc_names_p521(const OSSL_PARAM *group) {
    return hc_param_is(group, SN_secp521r1) || hc_param_is(group, "P-521");
}

/* Fills `value`, unless its name is null, from a key that is on our curve. */
static bool read_param(const struct key_type *type, void *key, OSSL_PARAM value) {
    char group[64] = "";
    OSSL_PARAM params[] = {OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, group, sizeof group),
                           value, OSSL_PARAM_END};
    const bool has_group = type == &hc_ec_keys;
    if (key == NULL) {
        return false;
    }
    ERR_set_mark();
    const int read = type->stock.get_params(key, has_group ? params : params + 1);
    ERR_pop_to_mark();
    return read && (!has_group || hc_names_p521(params)) &&
           (value.key == NULL || params[1].return_size == value.data_size);
}

bool hc_key_is_ours(const struct key_type *type, void *key) {
    return read_param(type, key, (OSSL_PARAM)OSSL_PARAM_END);
}

/* OpenSSL passes an EC secret as an integer in the machine's byte order, and the others as bytes.
 */
static OSSL_PARAM secret_param(const struct key_type *type, uint8_t *secret_key) {
    return type == &hc_ec_keys
               ? OSSL_PARAM_construct_BN(OSSL_PKEY_PARAM_PRIV_KEY, secret_key, type->secret_bytes)
               : OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_PRIV_KEY, secret_key,
                                                   type->secret_bytes);
}

/* Converts a secret between that form and highcurve's, either way. */
static void reorder_secret(const struct key_type *type, uint8_t *secret_key) {
    if (type == &hc_ec_keys && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__) {
        for (size_t low = 0, high = type->secret_bytes - 1; low < high; low++, high--) {
            const uint8_t byte = secret_key[low];
            secret_key[low] = secret_key[high];
            secret_key[high] = byte;
        }
    }
}

bool hc_key_secret(uint8_t *secret_key, const struct key_type *type, void *key) {
    if (!read_param(type, key, secret_param(type, secret_key))) {
        return false;
    }
    reorder_secret(type, secret_key);
    return true;
}

bool hc_key_public(uint8_t *public_key, const struct key_type *type, void *key) {
    /* Of an EC key's two forms, only the "encoded" one is never compressed. */
    const char *name =
        type == &hc_ec_keys ? OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY : OSSL_PKEY_PARAM_PUB_KEY;
    return type->stock.has(key, OSSL_KEYMGMT_SELECT_PUBLIC_KEY) &&
           read_param(type, key,
                      OSSL_PARAM_construct_octet_string(name, public_key, type->public_bytes));
}

bool hc_key_fill(void *key, const struct key_type *type, const uint8_t *secret_key,
                 const uint8_t *public_key) {
    uint8_t secret[MAX_SECRET_BYTES];
    memcpy(secret, secret_key, type->secret_bytes);
    reorder_secret(type, secret);
    const OSSL_PARAM params[] = {
        OSSL_PARAM_construct_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, SN_secp521r1, 0),
        secret_param(type, secret),
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, (void *)public_key, type->public_bytes),
        OSSL_PARAM_END};
    const int filled =
        type->stock.import(key, OSSL_KEYMGMT_SELECT_ALL, type == &hc_ec_keys ? params : params + 1);
    highcurve_wipe(secret, sizeof secret);
    return filled;
}
