// The memory that one call uses.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>

namespace bench {

struct Footprint {
    size_t stack_bytes = 0;
    // How far the process's peak resident memory rose, where the kernel can tell. Pages of code and
    // tables that the call is the first to touch count too.
    std::optional<size_t> memory_growth_bytes;
};

// Runs `call` once, on a stack of its own, and passes on what it throws.
Footprint footprint_of(const std::function<void()> &call);

} // namespace bench
