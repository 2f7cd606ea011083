#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

#include <nlohmann/json.hpp>

#include "support/support.hpp"

namespace test {

bool Vector::has(const std::string &key) const {
    return fields.count(key) != 0;
}

const std::string &Vector::text(const std::string &key) const {
    return fields.at(key);
}

Bytes Vector::bytes(const std::string &key) const {
    return from_hex(text(key));
}

bool Vector::flag(const std::string &key) const {
    return text(key) == "true";
}

long Vector::number(const std::string &key) const {
    return std::stol(text(key));
}

std::string Vector::describe() const {
    return nlohmann::json(fields).dump();
}

std::vector<Vector> vectors(const std::string &file) {
    const char *setting = std::getenv("HIGHCURVE_VECTORS");
    const std::filesystem::path folder = setting != nullptr ? setting : DEFAULT_VECTORS;
    if (!std::filesystem::is_directory(folder)) {
        std::cout << "skipped: no vectors in " << folder << "; set HIGHCURVE_VECTORS" << std::endl;
        std::_Exit(77);
    }

    INFO("reading " << file);
    std::ifstream stream(folder / file);
    REQUIRE(stream.is_open());
    const nlohmann::json document = nlohmann::json::parse(stream);
    std::vector<Vector> cases;
    for (const auto &item : document.at("cases")) {
        Vector &vector = cases.emplace_back();
        for (const auto &[key, value] : item.items())
            vector.fields[key] = value.is_string() ? value.get<std::string>() : value.dump();
    }
    REQUIRE_FALSE(cases.empty());
    return cases;
}

} // namespace test
