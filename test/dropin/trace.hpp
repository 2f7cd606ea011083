// What the drop-ins under test have written to the file HIGHCURVE_TRACE.
#pragma once

#include "support/support.hpp"

#include <cstdlib>
#include <fstream>
#include <set>

namespace test {

using Operations = std::set<std::string>;

// The operations that highcurve has completed since the last call.
inline Operations traced() {
    const char *path = std::getenv("HIGHCURVE_TRACE");
    INFO("HIGHCURVE_TRACE must name a scratch file, as it does under ctest");
    REQUIRE(path != nullptr);
    Operations operations;
    std::ifstream file(path);
    for (std::string library, operation; file >> library >> operation;) {
        operations.insert(operation);
    }
    std::ofstream(path, std::ios::trunc).close();
    return operations;
}

} // namespace test
