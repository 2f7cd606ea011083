/* The four key types, and highcurve's view of a key of stock's.
 *
 * A key's bytes are read afresh for each operation. So no copy of a secret outlives the call, and
 * none goes stale when a program changes a key that a context already holds. */
#ifndef HC_PROVIDER_KEYS_H
#define HC_PROVIDER_KEYS_H

#include "policy.h"
#include "stock.h"

#include <highcurve/p521.h>

enum {
    MAX_SECRET_BYTES = HIGHCURVE_P521_SECRET_KEY_BYTES,
    MAX_PUBLIC_BYTES = HIGHCURVE_P521_PUBLIC_KEY_BYTES
};

struct stock_keymgmt {
    OSSL_FUNC_keymgmt_new_fn *new_key;
    OSSL_FUNC_keymgmt_free_fn *free_key;
    OSSL_FUNC_keymgmt_has_fn *has;
    OSSL_FUNC_keymgmt_get_params_fn *get_params;
    OSSL_FUNC_keymgmt_import_fn *import;
    OSSL_FUNC_keymgmt_validate_fn *validate;
    OSSL_FUNC_keymgmt_gen_init_fn *gen_init;
    OSSL_FUNC_keymgmt_gen_set_template_fn *gen_set_template;
    OSSL_FUNC_keymgmt_gen_set_params_fn *gen_set_params;
    OSSL_FUNC_keymgmt_gen_settable_params_fn *gen_settable;
    OSSL_FUNC_keymgmt_gen_fn *gen;
    OSSL_FUNC_keymgmt_gen_cleanup_fn *gen_cleanup;
};

struct key_type {
    const char *name;
    size_t secret_bytes;
    size_t public_bytes;
    enum operation keypair_operation;
    highcurve_status (*keypair)(uint8_t *public_key, uint8_t *secret_key);
    highcurve_status (*public_key)(uint8_t *public_key, const uint8_t *secret_key);
    struct stock_keymgmt stock;
};

/* OpenSSL asks for "EC" by name and not by curve, so keys of that type are on any curve. */
extern struct key_type hc_x448_keys, hc_x25519_keys, hc_ed448_keys, hc_ec_keys;

/* Whether `group` is one of the names of P-521. */
bool hc_names_p521(const OSSL_PARAM *group);

/* Whether a key is on highcurve's curve for its type. */
bool hc_key_is_ours(const struct key_type *type, void *key);

/* A key's halves as highcurve takes them. False, with no error raised, for a key that is null,
 * lacks that half or is on another curve. */
bool hc_key_secret(uint8_t *secret_key, const struct key_type *type, void *key);
bool hc_key_public(uint8_t *public_key, const struct key_type *type, void *key);

/* Gives `key` both halves. */
bool hc_key_fill(void *key, const struct key_type *type, const uint8_t *secret_key,
                 const uint8_t *public_key);

#endif
