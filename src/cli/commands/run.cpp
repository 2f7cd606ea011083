// highcurve run: a program with the drop-ins active. They reach it through its environment.
#include "commands.hpp"
#include "dropin/cache.hpp"
#include "dropin/installation.hpp"
#include "dropin/openssl_config.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

namespace fs = std::filesystem;

void warn(const std::string &message) {
    std::fprintf(stderr, "highcurve: %s\n", message.c_str());
}

void activate_provider(const fs::path &module) {
    const cli::ProviderLines lines = cli::including_lines(cli::openssl_config_file(), module);
    if (!lines.obstacle.empty()) {
        warn("running without the OpenSSL provider: " + lines.obstacle);
        return;
    }
    const std::string config = "# Written by `highcurve run`.\n" + lines.text;
    setenv("OPENSSL_CONF", cli::cached_file(config, ".cnf").c_str(), 1);
}

void append_to_list(const char *variable, const std::string &item) {
    const char *value = std::getenv(variable);
    const std::string list = value == nullptr ? "" : value;
    if ((":" + list + ":").find(":" + item + ":") == std::string::npos) {
        setenv(variable, (list.empty() ? item : list + ":" + item).c_str(), 1);
    }
}

// The loader has no quoting. It splits LD_PRELOAD at spaces and colons, and its search path at
// colons and semicolons.
void preload(const fs::path &library) {
    const std::string path = library.string();
    if (path.find_first_of(" :") == std::string::npos) {
        append_to_list("LD_PRELOAD", path);
    } else if (path.find_first_of(":;") == std::string::npos) {
        append_to_list("LD_LIBRARY_PATH", library.parent_path().string());
        append_to_list("LD_PRELOAD", library.filename().string());
    } else {
        warn("running without " + path + ": the loader would split that path");
    }
}

void run(std::vector<std::string> &command) {
    const auto module = cli::provider_module();
    const auto libraries = cli::replacement_libraries();
    if (!module && libraries.empty()) {
        throw cli::Failure(cli::WRONG_USAGE, "no drop-in is installed beside this program");
    }
    if (module) {
        activate_provider(*module);
    }
    for (const fs::path &library : libraries) {
        preload(library);
    }
    std::vector<char *> arguments(command.size() + 1);
    for (size_t i = 0; i < command.size(); i++) {
        arguments[i] = command[i].data();
    }
    execvp(arguments[0], arguments.data());
    throw cli::Failure(cli::WRONG_USAGE, "cannot run " + command[0] + ": " + std::strerror(errno));
}

void define(cli::Command program) {
    static std::vector<std::string> line;
    auto command = program.subcommand(
        "run", "Run a program with highcurve inside its OpenSSL, nettle and libdecaf",
        "Whatever follows the program's name is its arguments, and its exit status is ours.\n"
        "The system's OpenSSL settings stay in force, and no system file is changed.");
    command.remaining("PROGRAM", line);
    command.action([] { run(line); });
}

const cli::RegisteredCommand registered(90, define);

} // namespace
