#include "hogweed.h"

#include "common/original.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>

#define ORIGINAL(file, name) ((__typeof__(name) *)hc_require_original(file, #name))

static struct hogweed functions;
static const struct ecc_curve *_Atomic some_curve;

/* A curve is static data, so its address tells which file the program has loaded, even if a plug-in
 * has done so privately. */
static void find_functions(void) {
    Dl_info owner;
    const char *file = dladdr(some_curve, &owner) != 0 ? owner.dli_fname : "libhogweed.so";
    functions = (struct hogweed){
        .p521 = ORIGINAL(file, nettle_get_secp_521r1)(),
        .point_mul = ORIGINAL(file, nettle_ecc_point_mul),
        .point_mul_g = ORIGINAL(file, nettle_ecc_point_mul_g),
        .scalar_random = ORIGINAL(file, nettle_ecc_scalar_random),
        .generate_keypair = ORIGINAL(file, nettle_ecdsa_generate_keypair),
        .sign = ORIGINAL(file, nettle_ecdsa_sign),
        .verify = ORIGINAL(file, nettle_ecdsa_verify),
        .number_to_bytes = ORIGINAL(file, nettle_mpz_get_str_256),
        .number_from_bytes = ORIGINAL(file, nettle_mpz_set_str_256_u),
        .number_length = ORIGINAL(file, nettle_mpz_sizeinbase_256_u),
    };
}

const struct hogweed *hc_hogweed(const struct ecc_curve *curve) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (some_curve == NULL) {
        some_curve = curve;
    }
    pthread_once(&once, find_functions);
    return &functions;
}
