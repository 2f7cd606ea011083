#include <algorithm>
#include <set>

#include "highcurve.h"
#include "support/support.hpp"

using namespace test;

namespace {

std::map<std::string, std::string> assignments() {
    std::map<std::string, std::string> backend_of;
    for (size_t i = 0; i < highcurve_operation_count(); i++) {
        const char *operation = highcurve_operation_name(i);
        backend_of[operation] = highcurve_backend_for(operation);
    }
    return backend_of;
}

} // namespace

TEST_CASE("every status has a message of its own, and an unknown one has one too") {
    std::set<std::string> messages;
    for (highcurve_status status = -1; status <= HIGHCURVE_NO_SOLUTION; status++)
        CHECK(messages.insert(highcurve_status_message(status)).second);
    CHECK(std::string(highcurve_status_message(1000)) == highcurve_status_message(-1));
}

TEST_CASE("the library's version is that of its headers") {
    CHECK(highcurve_version() == std::to_string(HIGHCURVE_VERSION_MAJOR) + "." +
                                     std::to_string(HIGHCURVE_VERSION_MINOR) + "." +
                                     std::to_string(HIGHCURVE_VERSION_PATCH));
}

TEST_CASE("wiping zeroes exactly the bytes asked for") {
    Bytes bytes(5, 0xff);
    highcurve_wipe(&bytes[1], 3);
    highcurve_wipe(nullptr, 0);
    CHECK(hex(bytes) == "ff000000ff");
}

TEST_CASE("each list of names ends where its count says") {
    CHECK(highcurve_backend_name(highcurve_backend_count()) == nullptr);
    CHECK(highcurve_operation_name(highcurve_operation_count()) == nullptr);
    CHECK(highcurve_cpu_feature_name(highcurve_cpu_feature_count()) == nullptr);
    CHECK(highcurve_backend_name(SIZE_MAX) == nullptr);
    CHECK(assignments().size() == highcurve_operation_count());
    CHECK(highcurve_backend_for("x448") == nullptr);
    CHECK(highcurve_backend_for(nullptr) == nullptr);
}

TEST_CASE("the selected backend runs what it has, and portable code the rest") {
    const std::vector<std::string> names = backends();
    size_t next = 0;
    for_each_backend([&] {
        const std::string &selected = names[next++];
        size_t own = 0;
        for (const auto &[operation, backend] : assignments()) {
            INFO(operation << " runs on " << backend);
            CHECK((backend == selected || backend.rfind("generic", 0) == 0));
            own += backend == selected ? 1 : 0;
        }
        CHECK(own > 0);
        if (selected.rfind("generic", 0) == 0)
            CHECK(own == highcurve_operation_count());
    });
}

TEST_CASE("a name that cannot run changes nothing, and auto restores the default") {
    REQUIRE(highcurve_backend_select("auto") == HIGHCURVE_OK);
    const auto automatic = assignments();
    REQUIRE(highcurve_backend_select("generic32") == HIGHCURVE_OK);
    const std::vector<std::string> runnable = backends();
    for (const char *name : {"", "AUTO", "generic", "generic32 ", "neon", "avx2", "vpclmul"}) {
        if (std::count(runnable.begin(), runnable.end(), name) == 0)
            CHECK(highcurve_backend_select(name) == HIGHCURVE_UNSUPPORTED);
    }
    CHECK(highcurve_backend_select(nullptr) == HIGHCURVE_UNSUPPORTED);
    CHECK(assignments().at("x448_shared") == "generic32");
    REQUIRE(highcurve_backend_select("auto") == HIGHCURVE_OK);
    CHECK(assignments() == automatic);
}

TEST_CASE("HIGHCURVE_BACKEND selects a backend", "[.][good-environment]") {
    CHECK(assignments().at("x448_shared") == "generic32");
    CHECK(highcurve_backend_environment_status() == HIGHCURVE_OK);
}

TEST_CASE("a bad HIGHCURVE_BACKEND means auto, and is reported", "[.][bad-environment]") {
    const auto initial = assignments();
    REQUIRE(highcurve_backend_select("auto") == HIGHCURVE_OK);
    CHECK(assignments() == initial);
    CHECK(highcurve_backend_environment_status() == HIGHCURVE_UNSUPPORTED);
}
