/* Key management. All of it is stock's, but for making a public key and checking a P-521 one. */
#include "algorithms.h"
#include "compat.h"

#include "common/trace.h"

#include <openssl/crypto.h>
#include <openssl/params.h>

#include <string.h>

struct generator {
    const struct key_type *type;
    void *stock;
    bool on_our_curve; /* our curve has been asked for */
    bool left_to_stock;
};

/* Settings that leave a new key just as hc_key_fill makes it. */
static bool is_plain(const OSSL_PARAM *param) {
    return (strcmp(param->key, OSSL_PKEY_PARAM_EC_ENCODING) == 0 &&
            hc_param_is(param, OSSL_PKEY_EC_ENCODING_GROUP)) ||
           (strcmp(param->key, OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT) == 0 &&
            hc_param_is(param, OSSL_PKEY_EC_POINT_CONVERSION_FORMAT_UNCOMPRESSED));
}

static void note_params(struct generator *generator, const OSSL_PARAM params[]) {
    for (const OSSL_PARAM *param = params; param != NULL && param->key != NULL; param++) {
        if (strcmp(param->key, OSSL_PKEY_PARAM_GROUP_NAME) == 0 &&
            (generator->type != &hc_ec_keys || hc_names_p521(param))) {
            generator->on_our_curve = true;
        } else if (!is_plain(param)) {
            generator->left_to_stock = true;
        }
    }
}

static void *gen_init(const struct key_type *type, void *provider, int selection,
                      const OSSL_PARAM params[]) {
    struct generator *generator = OPENSSL_malloc(sizeof *generator);
    void *stock = generator == NULL ? NULL : type->stock.gen_init(provider, selection, params);
    if (stock == NULL) {
        OPENSSL_free(generator);
        return NULL;
    }
    *generator = (struct generator){
        .type = type,
        .stock = stock,
        .on_our_curve = type != &hc_ec_keys,
        .left_to_stock = (selection & OSSL_KEYMGMT_SELECT_KEYPAIR) == 0 ||
                         !hc_takes_over(type->keypair_operation),
    };
    note_params(generator, params);
    return generator;
}

static int gen_set_params(void *context, const OSSL_PARAM params[]) {
    struct generator *generator = context;
    note_params(generator, params);
    return generator->type->stock.gen_set_params(generator->stock, params);
}

static int gen_set_template(void *context, void *template) {
    struct generator *generator = context;
    if (!generator->type->stock.gen_set_template(generator->stock, template)) {
        return 0;
    }
    char group[64] = "";
    char encoding[16] = "";
    OSSL_PARAM params[] = {
        OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, group, sizeof group),
        OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_EC_ENCODING, encoding, sizeof encoding),
        OSSL_PARAM_END};
    generator->left_to_stock |= !generator->type->stock.get_params(template, params);
    note_params(generator, params);
    return 1;
}

static void *generate(const struct key_type *type) {
    uint8_t secret_key[MAX_SECRET_BYTES];
    uint8_t public_key[MAX_PUBLIC_BYTES];
    void *key = NULL;
    if (hc_completed(hc_operation_name(type->keypair_operation),
                     type->keypair(public_key, secret_key))) {
        key = type->stock.new_key(hc_stock_context());
    }
    if (key != NULL && !hc_key_fill(key, type, secret_key, public_key)) {
        type->stock.free_key(key);
        key = NULL;
    }
    highcurve_wipe(secret_key, sizeof secret_key);
    return key;
}

static void *gen(void *context, OSSL_CALLBACK *progress, void *argument) {
    const struct generator *generator = context;
    void *key =
        generator->on_our_curve && !generator->left_to_stock ? generate(generator->type) : NULL;
    return key != NULL ? key : generator->type->stock.gen(generator->stock, progress, argument);
}

static void gen_cleanup(void *context) {
    struct generator *generator = context;
    if (generator != NULL) {
        generator->type->stock.gen_cleanup(generator->stock);
        OPENSSL_free(generator);
    }
}

/* Given a secret alone, stock would compute the public key of any type but "EC". */
static int import(const struct key_type *type, void *key, int selection,
                  const OSSL_PARAM params[]) {
    const OSSL_PARAM *secret = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PRIV_KEY);
    uint8_t public_key[MAX_PUBLIC_BYTES];
    if (type != &hc_ec_keys && hc_takes_over(type->keypair_operation) &&
        (selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) != 0 && secret == params && secret != NULL &&
        params[1].key == NULL && secret->data_type == OSSL_PARAM_OCTET_STRING &&
        secret->data != NULL && secret->data_size == type->secret_bytes &&
        hc_completed(hc_operation_name(type->keypair_operation),
                     type->public_key(public_key, secret->data))) {
        return hc_key_fill(key, type, secret->data, public_key);
    }
    return type->stock.import(key, selection, params);
}

/* The full check of a public key multiplies it by the group's order, at the cost of a key exchange.
 * On P-521, whose cofactor is 1, that adds nothing to the check that it is on the curve. */
static int validate_ec(const void *key, int selection, int check) {
    if (selection == OSSL_KEYMGMT_SELECT_PUBLIC_KEY && hc_key_is_ours(&hc_ec_keys, (void *)key)) {
        check = OSSL_KEYMGMT_VALIDATE_QUICK_CHECK;
    }
    return hc_ec_keys.stock.validate(key, selection, check);
}

#define KEEP(ID, name) HOOK_KEEP(OSSL_FUNC_KEYMGMT_##ID, struct stock_keymgmt, name)
#define REPLACE(ID, name, ours)                                                                    \
    HOOK_REPLACE(OSSL_FUNC_KEYMGMT_##ID, struct stock_keymgmt, name, ours)

static const struct hook common_hooks[] = {
    KEEP(NEW, new_key),
    KEEP(FREE, free_key),
    KEEP(HAS, has),
    KEEP(GET_PARAMS, get_params),
    REPLACE(GEN_SET_TEMPLATE, gen_set_template, gen_set_template),
    REPLACE(GEN_SET_PARAMS, gen_set_params, gen_set_params),
    REPLACE(GEN, gen, gen),
    REPLACE(GEN_CLEANUP, gen_cleanup, gen_cleanup),
    HOOK_PASS(OSSL_FUNC_KEYMGMT_GETTABLE_PARAMS),
    HOOK_PASS(OSSL_FUNC_KEYMGMT_SET_PARAMS),
    HOOK_PASS(OSSL_FUNC_KEYMGMT_SETTABLE_PARAMS),
    HOOK_PASS(OSSL_FUNC_KEYMGMT_QUERY_OPERATION_NAME),
    HOOK_PASS(OSSL_FUNC_KEYMGMT_MATCH),
    HOOK_PASS(OSSL_FUNC_KEYMGMT_IMPORT_TYPES),
    HOOK_PASS(OSSL_FUNC_KEYMGMT_IMPORT_TYPES_EX),
    HOOK_PASS(OSSL_FUNC_KEYMGMT_EXPORT),
    HOOK_PASS(OSSL_FUNC_KEYMGMT_EXPORT_TYPES),
    HOOK_PASS(OSSL_FUNC_KEYMGMT_EXPORT_TYPES_EX),
    HOOK_PASS(OSSL_FUNC_KEYMGMT_DUP),
    HOOK_END,
};

/* OpenSSL does not tell these functions which key type it means, so each type has its own. */
#define DEFINE_HOOKS(type, validate_key)                                                           \
    static void *type##_gen_init(void *provider, int selection, const OSSL_PARAM params[]) {       \
        return gen_init(&(type), provider, selection, params);                                     \
    }                                                                                              \
    static const OSSL_PARAM *type##_gen_settable(void *context, void *provider) {                  \
        const struct generator *generator = context;                                               \
        return (type).stock.gen_settable(generator == NULL ? NULL : generator->stock, provider);   \
    }                                                                                              \
    static int type##_import(void *key, int selection, const OSSL_PARAM params[]) {                \
        return import(&(type), key, selection, params);                                            \
    }                                                                                              \
    static const struct hook type##_hooks[] = {                                                    \
        REPLACE(GEN_INIT, gen_init, type##_gen_init),                                              \
        REPLACE(GEN_SETTABLE_PARAMS, gen_settable, type##_gen_settable),                           \
        REPLACE(IMPORT, import, type##_import),                                                    \
        REPLACE(VALIDATE, validate, validate_key),                                                 \
        HOOK_END,                                                                                  \
    }

DEFINE_HOOKS(hc_x448_keys, NULL);
DEFINE_HOOKS(hc_x25519_keys, NULL);
DEFINE_HOOKS(hc_ed448_keys, NULL);
DEFINE_HOOKS(hc_ec_keys, validate_ec);

static void offer(struct algorithm_list *list, struct key_type *type, const struct hook *own) {
    const struct hook *const hooks[] = {own, common_hooks, NULL};
    if (hc_is_offered(type)) {
        hc_offer(list, OSSL_OP_KEYMGMT, type->name, &type->stock, hooks);
    }
}

void hc_offer_key_management(struct algorithm_list *list) {
    offer(list, &hc_x448_keys, hc_x448_keys_hooks);
    offer(list, &hc_x25519_keys, hc_x25519_keys_hooks);
    offer(list, &hc_ed448_keys, hc_ed448_keys_hooks);
    offer(list, &hc_ec_keys, hc_ec_keys_hooks);
}
