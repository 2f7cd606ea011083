// highcurve provider: whether OpenSSL uses ours. OpenSSL itself ignores a missing module silently.
#include "commands.hpp"
#include "dropin/installation.hpp"
#include "dropin/openssl_config.hpp"

#include <openssl/core_names.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/params.h>
#include <openssl/provider.h>

#include <cstdio>
#include <cstring>

namespace {

struct Operation {
    const char *label;
    const char *name;      // as the provider lists it
    const char *algorithm; // as OpenSSL fetches it
    std::string (*chosen_provider)(const char *algorithm);
};

template <auto fetch, auto provider_of, auto release> std::string chosen(const char *algorithm) {
    auto *method = fetch(nullptr, algorithm, nullptr);
    std::string name = method == nullptr ? "none" : OSSL_PROVIDER_get0_name(provider_of(method));
    release(method);
    return name;
}

constexpr auto KEYS = chosen<EVP_KEYMGMT_fetch, EVP_KEYMGMT_get0_provider, EVP_KEYMGMT_free>;
constexpr auto EXCHANGE = chosen<EVP_KEYEXCH_fetch, EVP_KEYEXCH_get0_provider, EVP_KEYEXCH_free>;
constexpr auto SIGNATURE =
    chosen<EVP_SIGNATURE_fetch, EVP_SIGNATURE_get0_provider, EVP_SIGNATURE_free>;

constexpr Operation OPERATIONS[] = {
    {"X448 key generation", "x448_public_key", "X448", KEYS},
    {"X448 key exchange", "x448_shared", "X448", EXCHANGE},
    {"X25519 key generation", "x25519_public_key", "X25519", KEYS},
    {"X25519 key exchange", "x25519_shared", "X25519", EXCHANGE},
    {"Ed448 key generation", "ed448_public_key", "ED448", KEYS},
    {"Ed448 signing", "ed448_sign", "ED448", SIGNATURE},
    {"Ed448 verification", "ed448_verify", "ED448", SIGNATURE},
    {"P-521 key generation", "p521_public_key", "EC", KEYS},
    {"P-521 key exchange", "p521_shared", "ECDH", EXCHANGE},
    {"P-521 signing", "p521_sign", "ECDSA", SIGNATURE},
    {"P-521 verification", "p521_verify", "ECDSA", SIGNATURE},
};

// What the loaded provider takes over on this CPU: names, each with a space on either side.
std::string operations_taken_over() {
    char *names = nullptr;
    OSSL_PARAM params[] = {OSSL_PARAM_construct_utf8_ptr(OSSL_PROV_PARAM_BUILDINFO, &names, 0),
                           OSSL_PARAM_construct_end()};
    OSSL_PROVIDER_do_all(
        nullptr,
        [](OSSL_PROVIDER *provider, void *wanted) {
            return std::strcmp(OSSL_PROVIDER_get0_name(provider), "highcurve") != 0
                       ? 1
                       : OSSL_PROVIDER_get_params(provider, static_cast<OSSL_PARAM *>(wanted));
        },
        params);
    return names == nullptr ? "" : std::string(" ") + names;
}

// Prints who does each operation. Returns whether OpenSSL chooses ours for all that it takes over.
bool print_operations() {
    const std::string taken = operations_taken_over();
    bool is_active = !taken.empty();
    for (const Operation &operation : OPERATIONS) {
        std::string provider = operation.chosen_provider(operation.algorithm);
        if (taken.find(std::string(" ") + operation.name + " ") != std::string::npos) {
            is_active = is_active && provider == "highcurve";
        } else if (!taken.empty() && (provider == "highcurve" || provider == "default")) {
            provider = "default (highcurve is not faster on this CPU)";
        }
        std::printf("  %-24s%s\n", operation.label, provider.c_str());
    }
    return is_active;
}

std::string lines_to_add(const std::string &file) {
    const auto module = cli::provider_module();
    if (!module) {
        throw cli::Failure(cli::REFUSED, "the provider is not installed beside this program");
    }
    const cli::ProviderLines lines = cli::provider_lines(file, *module);
    if (!lines.obstacle.empty()) {
        throw cli::Failure(cli::REFUSED, "the provider cannot be added: " + lines.obstacle);
    }
    return lines.text;
}

void report() {
    const std::string file = cli::openssl_config_file();
    OPENSSL_init_crypto(OPENSSL_INIT_LOAD_CONFIG, nullptr);
    std::printf("%s, configured by %s\n\n", OpenSSL_version(OPENSSL_VERSION), file.c_str());
    if (print_operations()) {
        std::puts("\nOpenSSL is using the highcurve provider.");
        return;
    }
    const std::string lines = lines_to_add(file);
    std::printf(
        "\nTo use highcurve in one program, start it with `highcurve run`. To use it in all,\n"
        "add these lines to the end of %s:\n%s\n",
        file.c_str(), lines.c_str());
    throw cli::Failure(cli::REFUSED, OSSL_PROVIDER_available(nullptr, "highcurve") != 0
                                         ? "OpenSSL loads the provider, but does not prefer it"
                                         : "OpenSSL is not using the provider");
}

void define(cli::Command program) {
    static bool lines_only = false;
    auto command =
        program.subcommand("provider", "Say whether OpenSSL is using highcurve, and how to make it",
                           "Exits with 0 if it is and 1 if it is not. No file is changed.");
    command.flag("--config", lines_only, "Print only the lines to add to OpenSSL's configuration");
    command.action([] {
        if (lines_only) {
            std::fputs(lines_to_add(cli::openssl_config_file()).c_str(), stdout);
        } else {
            report();
        }
    });
}

const cli::RegisteredCommand registered(91, define);

} // namespace
