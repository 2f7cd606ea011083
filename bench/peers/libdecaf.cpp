#include "peer.hpp"

#include <decaf/ed448.h>
#include <decaf/point_448.h>

namespace bench {
namespace {

Workload x448_shared() {
    return writing(DECAF_X448_PUBLIC_BYTES, [&key = keys("x448")](uint8_t *out) {
        require_peer(decaf_x448(out, key.peer_key.data(), key.secret_key.data()) == DECAF_SUCCESS,
                     "decaf_x448");
    });
}

Workload x448_public_key() {
    return writing(DECAF_X448_PUBLIC_BYTES, [&key = keys("x448")](uint8_t *out) {
        decaf_x448_derive_public_key(out, key.secret_key.data());
    });
}

Workload ed448_public_key() {
    return writing(DECAF_EDDSA_448_PUBLIC_BYTES, [&key = keys("ed448")](uint8_t *out) {
        decaf_ed448_derive_public_key(out, key.secret_key.data());
    });
}

decaf_eddsa_448_keypair_s keypair_of(const cli::KnownAnswer &key) {
    decaf_eddsa_448_keypair_s pair;
    decaf_ed448_derive_keypair(&pair, key.secret_key.data());
    return pair;
}

Workload ed448_signer_sign() {
    return writing(
        DECAF_EDDSA_448_SIGNATURE_BYTES, [pair = keypair_of(keys("ed448"))](uint8_t *out) {
            decaf_ed448_keypair_sign(out, &pair, message(), MESSAGE_BYTES, 0, nullptr, 0);
        });
}

// From the secret key alone, as highcurve_ed448_sign is.
Workload ed448_sign() {
    return writing(DECAF_EDDSA_448_SIGNATURE_BYTES, [&key = keys("ed448")](uint8_t *out) {
        const decaf_eddsa_448_keypair_s pair = keypair_of(key);
        decaf_ed448_keypair_sign(out, &pair, message(), MESSAGE_BYTES, 0, nullptr, 0);
    });
}

Workload ed448_verify() {
    return verifying([&key = keys("ed448"), all = signatures("ed448")](size_t i) {
        return decaf_ed448_verify(all[i].data(), key.public_key.data(), message(i), MESSAGE_BYTES,
                                  0, nullptr, 0) == DECAF_SUCCESS;
    });
}

const RegisteredPeer peer("libdecaf", LIBDECAF_VERSION,
                          {
                              {"x448_shared", x448_shared},
                              {"x448_public_key", x448_public_key},
                              {"ed448_public_key", ed448_public_key},
                              {"ed448_sign", ed448_sign},
                              {"ed448_signer_sign", ed448_signer_sign},
                              {"ed448_verify", ed448_verify},
                          });

} // namespace
} // namespace bench
