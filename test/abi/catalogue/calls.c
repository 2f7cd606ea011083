/* The table. A new public function needs a row here, or the test abi.exports fails. A function may
 * have more rows, for other paths through it. */
#include "catalogue/catalogue.h"
#include "catalogue/inputs.h"

/* clang-format off */
#define ROW(name, traits, status, ...)                                                            \
    {#name, (void (*)(void))highcurve_##name, traits, status, {__VA_ARGS__}}
#define CALL(name, ...)            ROW(name, RETURNS_STATUS, HIGHCURVE_OK, __VA_ARGS__)
#define VOID(name, ...)            ROW(name, 0, HIGHCURVE_OK, __VA_ARGS__) /* or an unchecked result */
#define WITH(traits, name, ...)    ROW(name, RETURNS_STATUS | (traits), HIGHCURVE_OK, __VA_ARGS__)
#define REFUSES(status, name, ...) ROW(name, RETURNS_STATUS, HIGHCURVE_##status, __VA_ARGS__)

#define SECRET_IN(type, fill)      IN(SECRET | TYPED, sizeof(highcurve_##type), fill)
#define SECRET_OUT(type)           OUT(SECRET | TYPED, sizeof(highcurve_##type))
#define SECRET_INS(type, fill)     IN(SECRET | TYPED | EACH, sizeof(highcurve_##type), fill)
#define SECRET_OUTS(type)          OUT(SECRET | TYPED | EACH, sizeof(highcurve_##type))
#define CONDITION                  IN(SECRET | BY_VALUE, 1, flag)
#define MESSAGE                    IN(PUBLIC, MESSAGE_BYTES, message), NUMBER(MESSAGE_BYTES)
#define CONTEXT                    IN(PUBLIC, CONTEXT_BYTES, context), NUMBER(CONTEXT_BYTES)
#define DIGEST(size)               IN(PUBLIC, size, digest), NUMBER(size)
#define MESSAGES                   IN(EACH | TYPED, sizeof(highcurve_message), message_list)

/* Four full lanes and a remainder; and enough for the widest bitsliced unit to be chosen. */
enum { ITEMS = 5, SLICED_ITEMS = 130 };

#define AGREEMENT(C, secret_size, public_size, secret, point, items)                              \
    WITH(DRAWS_SECRET, C##_keypair, OUT(PUBLIC, public_size), OUT(SECRET, secret_size)),          \
    CALL(C##_public_key, OUT(PUBLIC, public_size), IN(SECRET, secret_size, secret)),              \
    CALL(C##_shared, OUT(SECRET, secret_size), IN(SECRET, secret_size, secret),                   \
         IN(PUBLIC, public_size, point)),                                                         \
    REFUSES(BAD_POINT, C##_shared, OUT(SECRET, secret_size), IN(SECRET, secret_size, secret),     \
         IN(PUBLIC, public_size, zeros)),                                                         \
    CALL(C##_public_key_batch, OUT(EACH, public_size), IN(SECRET | EACH, secret_size, secret),    \
         COUNT(items), RESULTS),                                                                  \
    CALL(C##_shared_batch, OUT(SECRET | EACH, secret_size),                                       \
         IN(SECRET | EACH, secret_size, secret), IN(EACH, public_size, point), COUNT(items),      \
         RESULTS)

#define SIGNER(E) IN(SECRET | TYPED | PARTLY, sizeof(highcurve_##E##_signer), E##_signer)
#define EDDSA(E, size)                                                                            \
    WITH(DRAWS_SECRET, E##_keypair, OUT(PUBLIC, size), OUT(SECRET, size)),                        \
    CALL(E##_public_key, OUT(PUBLIC, size), IN(SECRET, size, any_bytes)),                         \
    CALL(E##_check_public_key, IN(PUBLIC, size, E##_point)),                                      \
    CALL(E##_sign, OUT(PUBLIC, 2 * (size)), IN(SECRET, size, any_bytes), MESSAGE, CONTEXT),       \
    REFUSES(BAD_LENGTH, E##_sign, OUT(PUBLIC, 2 * (size)), IN(SECRET, size, any_bytes), MESSAGE,  \
         BYTES(PUBLIC, 256)),                                                                     \
    CALL(E##_verify, IN(PUBLIC, 2 * (size), E##_signature), IN(PUBLIC, size, E##_point), MESSAGE, \
         CONTEXT),                                                                                \
    CALL(E##_signer_init, SECRET_OUT(E##_signer), IN(SECRET, size, any_bytes)),                   \
    CALL(E##_signer_public_key, OUT(PUBLIC, size), SIGNER(E)),                                    \
    CALL(E##_signer_sign, OUT(PUBLIC, 2 * (size)), SIGNER(E), MESSAGE, CONTEXT),                  \
    CALL(E##_verifier_init, OUT(TYPED, sizeof(highcurve_##E##_verifier)),                         \
         IN(PUBLIC, 2 * (size), E##_signature), IN(PUBLIC, size, E##_point), CONTEXT),            \
    VOID(E##_verifier_update, UPDATE(TYPED, sizeof(highcurve_##E##_verifier), E##_verifier),      \
         MESSAGE),                                                                                \
    CALL(E##_verifier_final, IN(TYPED, sizeof(highcurve_##E##_verifier), E##_verifier)),          \
    WITH(NO_OVERLAP, E##_sign_batch, OUT(EACH, 2 * (size)), IN(SECRET | EACH, size, any_bytes),   \
         MESSAGES, COUNT(ITEMS), RESULTS),                                                        \
    WITH(NO_OVERLAP, E##_signer_sign_batch, OUT(EACH, 2 * (size)), SIGNER(E), MESSAGES,           \
         COUNT(ITEMS), RESULTS),                                                                  \
    WITH(DRAWS_PUBLIC, E##_verify_batch, IN(EACH, 2 * (size), E##_signature),                     \
         IN(EACH, size, E##_point), MESSAGES, COUNT(ITEMS), RESULTS)

#define HASHING(H) UPDATE(SECRET | TYPED | PARTLY, sizeof(highcurve_##H##_state), H##_state)
#define HASH(H, ...)                                                                              \
    VOID(H, __VA_ARGS__, BYTES(SECRET, MESSAGE_BYTES)),                                           \
    VOID(H##_init, OUT(TYPED, sizeof(highcurve_##H##_state))),                                    \
    VOID(H##_update, HASHING(H), BYTES(SECRET, MESSAGE_BYTES)),                                   \
    VOID(H##_final, __VA_ARGS__, HASHING(H))

#define UNARY(type, verb, fill)                                                                   \
    VOID(type##_##verb, SECRET_OUT(type), SECRET_IN(type, fill))
#define BINARY(type, verb, fill)                                                                  \
    VOID(type##_##verb, SECRET_OUT(type), SECRET_IN(type, fill), SECRET_IN(type, fill))
#define EQUAL(type, fill)                                                                         \
    ROW(type##_equal, RETURNS_SECRET, HIGHCURVE_OK, SECRET_IN(type, fill), SECRET_IN(type, fill))
#define SELECT(type, fill)                                                                        \
    VOID(type##_select, SECRET_OUT(type), CONDITION, SECRET_IN(type, fill), SECRET_IN(type, fill))
#define UNARY_AND_BATCH(type, verb, fill)                                                         \
    UNARY(type, verb, fill),                                                                      \
    VOID(type##_##verb##_batch, SECRET_OUTS(type), SECRET_INS(type, fill), COUNT(ITEMS))
#define BINARY_AND_BATCH(type, verb, fill)                                                        \
    BINARY(type, verb, fill),                                                                     \
    VOID(type##_##verb##_batch, SECRET_OUTS(type), SECRET_INS(type, fill),                        \
         SECRET_INS(type, fill), COUNT(ITEMS))

#define FIELD(F, size)                                                                            \
    CALL(field_##F##_decode, SECRET_OUT(field_##F), IN(SECRET, size, reduced)),                   \
    VOID(field_##F##_encode, OUT(SECRET, size), SECRET_IN(field_##F, F##_element)),               \
    BINARY_AND_BATCH(field_##F, add, F##_element),                                                \
    BINARY_AND_BATCH(field_##F, mul, F##_element),                                                \
    UNARY_AND_BATCH(field_##F, square, F##_element),                                              \
    UNARY_AND_BATCH(field_##F, invert, F##_element),                                              \
    EQUAL(field_##F, F##_element),                                                                \
    SELECT(field_##F, F##_element)
#define PRIME_FIELD(F, size)                                                                      \
    FIELD(F, size),                                                                               \
    BINARY_AND_BATCH(field_##F, sub, F##_element),                                                \
    CALL(field_##F##_sqrt, SECRET_OUT(field_##F), SECRET_IN(field_##F, F##_square)),              \
    CALL(field_##F##_sqrt_batch, SECRET_OUTS(field_##F), SECRET_INS(field_##F, F##_square),       \
         COUNT(ITEMS), RESULTS)

const call CATALOGUE[] = {
    VOID(status_message, NUMBER(1)),
    VOID(version, NOTHING),
    VOID(wipe, UPDATE(SECRET, 100, any_bytes), NUMBER(100)),
    VOID(backend_count, NOTHING),
    VOID(backend_name, NUMBER(0)),
    REFUSES(UNSUPPORTED, backend_select, IN(TYPED, 8, backend_name)),
    VOID(backend_for, IN(TYPED, 16, operation_name)),
    VOID(backend_environment_status, NOTHING),
    VOID(operation_count, NOTHING),
    VOID(operation_name, NUMBER(0)),
    VOID(cpu_feature_count, NOTHING),
    VOID(cpu_feature_name, NUMBER(0)),

    AGREEMENT(x448, 56, 56, any_bytes, any_bytes, ITEMS),
    AGREEMENT(x521, 66, 66, any_bytes, any_bytes, ITEMS),
    AGREEMENT(x25519, 32, 32, any_bytes, any_bytes, ITEMS),
    AGREEMENT(p521, 66, 133, p521_secret, p521_point, ITEMS),
    REFUSES(BAD_SCALAR, p521_public_key, OUT(PUBLIC, 133), IN(SECRET, 66, p521_bad_secret)),
    REFUSES(BAD_SCALAR, p521_shared_batch, OUT(SECRET | EACH, 66),
         IN(SECRET | EACH, 66, p521_bad_secret), IN(EACH, 133, p521_point), COUNT(2), RESULTS),
    CALL(p521_decode_public_key, OUT(PUBLIC, 133), IN(PUBLIC, 67, p521_compressed), NUMBER(67)),
    CALL(p521_decode_public_key, OUT(PUBLIC, 133), IN(PUBLIC, 133, p521_point), NUMBER(133)),
    CALL(p521_compress_public_key, OUT(PUBLIC, 67), IN(PUBLIC, 133, p521_point)),

    AGREEMENT(bbe251, 32, 32, nonzero, any_bytes, SLICED_ITEMS),
    CALL(bbe251_scalarmult, OUT(SECRET, 32), IN(SECRET, 32, any_bytes), IN(SECRET, 32, any_bytes)),
    CALL(bbe251_scalarmult_batch, OUT(SECRET | EACH, 32), IN(SECRET | EACH, 32, any_bytes),
         IN(SECRET | EACH, 32, any_bytes), COUNT(SLICED_ITEMS)),

    EDDSA(ed448, 57),
    EDDSA(ed521, 66),
    CALL(ed448ph_sign, OUT(PUBLIC, 114), IN(SECRET, 57, any_bytes), IN(PUBLIC, 64, digest), CONTEXT),
    CALL(ed448ph_signer_sign, OUT(PUBLIC, 114), SIGNER(ed448), IN(PUBLIC, 64, digest), CONTEXT),
    CALL(ed448ph_verify, IN(PUBLIC, 114, ed448ph_signature), IN(PUBLIC, 57, ed448_point),
         IN(PUBLIC, 64, digest), CONTEXT),
    CALL(ed448_secret_key_to_x448, OUT(SECRET, 56), IN(SECRET, 57, any_bytes)),
    CALL(ed448_public_key_to_x448, OUT(PUBLIC, 56), IN(PUBLIC, 57, ed448_point)),

    CALL(p521_sign_digest, OUT(PUBLIC, 132), IN(SECRET, 66, p521_secret), DIGEST(64)),
    CALL(p521_sign_digest, OUT(PUBLIC, 132), IN(SECRET, 66, p521_secret), DIGEST(28)),
    REFUSES(BAD_SCALAR, p521_sign_digest, OUT(PUBLIC, 132), IN(SECRET, 66, p521_bad_secret),
         DIGEST(32)),
    WITH(DRAWS_SECRET, p521_sign_digest_hedged, OUT(PUBLIC, 132), IN(SECRET, 66, p521_secret),
         DIGEST(48)),
    WITH(NO_OVERLAP, p521_sign_digest_batch, OUT(EACH, 132), IN(SECRET | EACH, 66, p521_secret),
         IN(EACH, 32, digest), NUMBER(32), COUNT(ITEMS), RESULTS),
    CALL(p521_verify_digest, IN(PUBLIC, 132, p521_signature), IN(PUBLIC, 133, p521_point),
         DIGEST(DIGEST_BYTES)),
    CALL(p521_signature_to_der, OUT(PUBLIC, 139), OUT(TYPED, sizeof(size_t)),
         IN(PUBLIC, 132, p521_signature)),
    CALL(p521_signature_from_der, OUT(PUBLIC, 132), IN(PUBLIC, P521_DER_BYTES, p521_der),
         NUMBER(P521_DER_BYTES)),

    HASH(sha224, OUT(SECRET, 28)),
    HASH(sha256, OUT(SECRET, 32)),
    HASH(sha384, OUT(SECRET, 48)),
    HASH(sha512, OUT(SECRET, 64)),
    HASH(shake256, OUT(SECRET, 200), NUMBER(200)),

    {0},
};
/* clang-format on */
