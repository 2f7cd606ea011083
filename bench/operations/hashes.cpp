#include "inputs.hpp"
#include "operation.hpp"

namespace bench {
namespace {

template <size_t digest_bytes, auto hash> Workload hashing(size_t) {
    return writing(digest_bytes, [data = filler(HASHED_BYTES)](uint8_t *out) {
        hash(out, data.data(), data.size());
    });
}

void shake256(uint8_t *out, const uint8_t *data, size_t length) {
    highcurve_shake256(out, 64, data, length);
}

} // namespace

std::vector<Operation> hash_operations() {
    return {
        {"sha256_4096", "sha256_4096", hashing<HIGHCURVE_SHA256_DIGEST_BYTES, highcurve_sha256>},
        {"sha512_4096", "sha512_4096", hashing<HIGHCURVE_SHA512_DIGEST_BYTES, highcurve_sha512>},
        {"shake256_4096", "shake256_4096", hashing<64, shake256>},
    };
}

std::vector<Operation> group_operations() {
    return {};
}

} // namespace bench
