#include "hex_key.hpp"

namespace cli {
namespace {

bool is_hex_digit(char character) {
    const char pair[] = {'0', character};
    return from_hex({pair, 2}).has_value();
}

Bytes hex_digits(const Bytes &content, const std::string &name) {
    Bytes digits;
    size_t number = 0;
    for (std::string_view line : trimmed_lines(as_text(content))) {
        number++;
        if (line.substr(0, 1) == "#") {
            continue;
        }
        if (line.size() > 1 && (line[1] | 0x20) == 'x' && line[0] == '0') {
            line.remove_prefix(2);
        }
        for (const char character : line) {
            if (is_hex_digit(character)) {
                digits.push_back(static_cast<uint8_t>(character));
            } else if (character != ' ' && character != '\t' && character != ':') {
                throw Failure(WRONG_USAGE, name + ": line " + std::to_string(number) +
                                               " is not hex, as --curve needs; start a comment "
                                               "with #, or leave out --curve for a DER key");
            }
        }
    }
    return digits;
}

} // namespace

Key parse_hex_key(const Bytes &content, const std::string &name, Half half, const Curve &curve) {
    if (contains(as_text(content), "-----BEGIN")) {
        throw Failure(WRONG_USAGE, name + " is a PEM file, but --curve is for keys in hex");
    }
    const Bytes digits = hex_digits(content, name);
    const std::optional<Bytes> bytes = from_hex(as_text(digits));
    if (!bytes) {
        throw Failure(WRONG_USAGE,
                      name + " is truncated or damaged: it has an odd number of hex digits, " +
                          std::to_string(digits.size()));
    }
    if (half == Half::PUBLIC) {
        return checked_public_key(curve, *bytes, name);
    }
    if (bytes->size() == curve.public_key_bytes && bytes->size() != curve.secret_key_bytes) {
        throw Failure(REFUSED, name + " holds a public key, but a secret key is needed");
    }
    return checked_secret_key(curve, *bytes, name);
}

Bytes hex_line(const Bytes &bytes) {
    Bytes line = to_hex(bytes);
    line.push_back('\n');
    return line;
}

} // namespace cli
