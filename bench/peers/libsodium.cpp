#include "peer.hpp"

#include <sodium.h>

namespace bench {
namespace {

Workload shared() {
    require_peer(sodium_init() >= 0, "sodium_init"); // which picks its fastest code
    return writing(crypto_scalarmult_BYTES, [&key = keys("x25519")](uint8_t *out) {
        require_peer(crypto_scalarmult(out, key.secret_key.data(), key.peer_key.data()) == 0,
                     "crypto_scalarmult");
    });
}

Workload public_key() {
    require_peer(sodium_init() >= 0, "sodium_init");
    return writing(crypto_scalarmult_BYTES, [&key = keys("x25519")](uint8_t *out) {
        require_peer(crypto_scalarmult_base(out, key.secret_key.data()) == 0,
                     "crypto_scalarmult_base");
    });
}

const RegisteredPeer peer("libsodium", sodium_version_string(),
                          {{"x25519_shared", shared}, {"x25519_public_key", public_key}});

} // namespace
} // namespace bench
