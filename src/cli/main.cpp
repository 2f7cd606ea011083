#include "commands.hpp"

int main(int argc, char **argv) {
    return cli::run_program(
        "highcurve", "Key agreement and signatures on high-security elliptic curves.",
        "Each subcommand has its own --help. A file named - is standard input or output.\n"
        "Exit status: 0 done; 1 a key or signature refused; 2 wrong usage or an unreadable file.",
        argc, argv, [](cli::Command program) {
            for (const auto &[rank, define] : cli::RegisteredCommand::all()) {
                define(program);
            }
        });
}
