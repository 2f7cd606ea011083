// Keys as hex text: the bytes that the library takes, and nothing else.
#pragma once

#include "key.hpp"

namespace cli {

// Spaces, colons, line breaks, a leading 0x and lines that start with # are passed over.
Key parse_hex_key(const Bytes &content, const std::string &name, Half half, const Curve &curve);

// One line.
Bytes hex_line(const Bytes &bytes);

} // namespace cli
