#include "inputs.hpp"

#include <map>
#include <random>

namespace bench {

const cli::KnownAnswer &keys(const std::string &curve) {
    static std::map<std::string, cli::KnownAnswer> cache;
    return cache.try_emplace(curve, cli::known_answer(cli::curve_named(curve))).first->second;
}

Bytes varied(const Bytes &item, size_t count) {
    Bytes items = cli::repeated(item, count);
    for (size_t i = 0; i < count; i++) {
        for (size_t byte = 0; byte < 4; byte++) {
            items[i * item.size() + 8 + byte] ^= static_cast<uint8_t>(i >> 8 * byte);
        }
    }
    return items;
}

Bytes filler(size_t size) {
    std::minstd_rand random;
    Bytes bytes(size);
    for (uint8_t &byte : bytes) {
        byte = static_cast<uint8_t>(random() >> 16);
    }
    return bytes;
}

Bytes group_input(size_t index) {
    const Bytes all = filler((index + 1) * GROUP_INPUT_BYTES);
    return {all.end() - GROUP_INPUT_BYTES, all.end()};
}

const uint8_t *message(size_t index) {
    static const Bytes messages = varied(filler(MESSAGE_BYTES), SIGNATURES);
    return &messages[index * MESSAGE_BYTES];
}

std::vector<Bytes> signatures(const std::string &curve) {
    const auto &eddsa = cli::curve_named(curve).eddsa;
    const uint8_t *key = keys(curve).secret_key.data();
    std::vector<Bytes> all(SIGNATURES, keys(curve).signature);
    for (size_t i = 0; i < SIGNATURES; i++) {
        require(eddsa ? eddsa->sign(all[i].data(), key, message(i), MESSAGE_BYTES, nullptr, 0)
                      : highcurve_p521_sign_digest(all[i].data(), key, message(i), MESSAGE_BYTES));
    }
    return all;
}

Workload with_ecdsa_answer(Workload workload) {
    workload.answer = [signature = workload.answer] {
        require(highcurve_p521_verify_digest(signature().data(), keys("p521").public_key.data(),
                                             message(), MESSAGE_BYTES));
        return Bytes{1};
    };
    return workload;
}

std::vector<Bytes> der_signatures() {
    std::vector<Bytes> all = signatures("p521");
    for (Bytes &signature : all) {
        uint8_t der[HIGHCURVE_P521_MAX_DER_SIGNATURE_BYTES];
        size_t length = 0;
        require(highcurve_p521_signature_to_der(der, &length, signature.data()));
        signature.assign(der, der + length);
    }
    return all;
}

Workload signing_in_der(const std::function<size_t(uint8_t *, size_t)> &sign) {
    struct Der {
        uint8_t bytes[160]; // peers ask for more room than they use
        size_t length;
    };
    return with_ecdsa_answer(updating(
        std::make_shared<Der>(),
        [sign](Der &der) { der.length = sign(der.bytes, sizeof der.bytes); },
        HIGHCURVE_P521_SIGNATURE_BYTES,
        [](uint8_t *out, const Der &der) {
            require(highcurve_p521_signature_from_der(out, der.bytes, der.length));
        }));
}

Workload verifying(const std::function<bool(size_t)> &accepts) {
    Workload workload = writing(1, [accepts](uint8_t *accepted) {
        for (size_t i = 0; i < SIGNATURES; i++) {
            if (!accepts(i)) {
                throw cli::Failure(cli::REFUSED, "a valid signature was refused");
            }
        }
        *accepted = 1;
    });
    workload.items = SIGNATURES;
    return workload;
}

} // namespace bench
