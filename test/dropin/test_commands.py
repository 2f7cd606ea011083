"""`highcurve run` and `highcurve provider`."""

import shutil
import sys
from pathlib import Path

from .harness import (
    BUILD,
    HIGHCURVE,
    OPENSSL,
    STOCK_CONFIG,
    DropinTest,
    Party,
    tls_config,
    unsanitized,
)

GENERATE = (OPENSSL, "genpkey", "-algorithm", "X448")

PROVIDERS = "providers = p\n[p]\n{0} = one\n[one]\n{1}\n"
PROPERTIES = "alg_section = a\n[a]\ndefault_properties = {0}\n"
CONFIGS = {
    "empty": "",
    "no providers": STOCK_CONFIG,
    "no final newline, and CRLF": STOCK_CONFIG.replace("\n", "\r\n").strip(),
    "the default provider, not activated": STOCK_CONFIG + PROVIDERS.format("default", ""),
    "the default provider": STOCK_CONFIG + PROVIDERS.format("default", "activate = 1"),
    "properties": STOCK_CONFIG + PROPERTIES.format("fips != yes"),
}


class Commands(DropinTest):
    def test_run_activates_the_provider_on_top_of_any_configuration(self) -> None:
        for name, config in CONFIGS.items():
            with self.subTest(name):
                party = Party(self.folder, config)
                self.assertIn("PRIVATE KEY", party.run(HIGHCURVE, "run", *GENERATE))
                self.assertEqual(party.traced(), {"x448_public_key"})
                self.assertEqual(party.config.read_bytes(), config.encode())

    def test_the_printed_lines_activate_the_provider_in_any_configuration(self) -> None:
        for name, config in CONFIGS.items():
            with self.subTest(name):
                party = Party(self.folder, config)
                before = party.attempt(HIGHCURVE, "provider")
                self.assertEqual(before.returncode, 1)
                self.assertIn("not using", before.stderr)
                lines = party.run(HIGHCURVE, "provider", "--config")
                self.assertIn(lines, before.stdout)
                party.config.write_text(config + lines)
                self.assertRegex(party.run(HIGHCURVE, "provider"), r"X448 key exchange +highcurve")
                party.run(*GENERATE)
                self.assertEqual(party.traced(), {"x448_public_key"})

    def test_provider_notices_a_module_that_is_missing_or_not_preferred(self) -> None:
        working = self.ours.config.read_text().replace("config_diagnostics = 1", "")
        for old, new, message in (
            ("highcurve.so", "missing.so", "not using"),
            ("?provider=highcurve", "?provider=default", "provider=default"),
        ):
            self.ours.config.write_text(working.replace(old, new))
            result = self.ours.attempt(HIGHCURVE, "provider")
            self.assertEqual(result.returncode, 1)
            self.assertIn(message, result.stderr)

    def test_run_keeps_the_systems_settings_in_force(self) -> None:
        cipher = "ECDHE-ECDSA-AES128-GCM-SHA256"
        config = STOCK_CONFIG + PROPERTIES.format("fips!=yes") + tls_config(CipherString=cipher)
        party = Party(self.folder, config)
        party.environment["OPENSSL_CONF"] = str(party.config.relative_to(self.folder))
        script = f'cd / && "{OPENSSL}" ciphers -s -tls1_2 && cat "$OPENSSL_CONF"'
        output = party.run(HIGHCURVE, "run", "sh", "-c", script)
        self.assertEqual(output.splitlines()[0], cipher)
        self.assertIn("fips!=yes,?provider=highcurve", output)

    def test_run_leaves_a_choice_of_providers_alone_and_says_so(self) -> None:
        for config, cause in (
            (PROVIDERS.format("base", "activate = 1"), "leaves out OpenSSL's default provider"),
            (PROPERTIES.format("FIPS = yes"), "fips=yes"),
            (PROPERTIES.format("?provider=other"), "?provider=other"),
        ):
            party = Party(self.folder, STOCK_CONFIG + config)
            result = party.attempt(HIGHCURVE, "run", "printenv", "OPENSSL_CONF")
            self.assertEqual(result.stdout, f"{party.config}\n")
            self.assertIn(cause, result.stderr)

    def test_run_passes_on_arguments_input_and_exit_status(self) -> None:
        words = ["--help", "-o", "a b", "", "$HOME", "--", "run", "[x,y]", "--version"]
        script = "import sys; print(sys.argv[1:], input()); sys.exit(42)"
        result = self.stock.attempt(
            HIGHCURVE, "run", sys.executable, "-c", script, *words, stdin="in"
        )
        self.assertEqual((result.returncode, result.stdout), (42, f"{words} in\n"))

    @unsanitized
    def test_run_preloads_each_replacement_once_after_the_users_own(self) -> None:
        self.stock.environment["LD_PRELOAD"] = "libm.so.6"
        twice = (HIGHCURVE, "run", HIGHCURVE, "run")
        preloaded = self.stock.run(*twice, "printenv", "LD_PRELOAD").strip().split(":")
        built = [path.name for path in BUILD.glob("lib/libhighcurve-*.so.?")]
        self.assertEqual(preloaded[0], "libm.so.6")
        self.assertCountEqual([Path(path).name for path in preloaded[1:]], built)
        self.stock.run(*twice, *GENERATE)
        self.assertEqual(self.stock.traced(), {"x448_public_key"})

    def test_run_works_from_a_folder_with_an_awkward_name(self) -> None:
        prefix = self.folder / 'it\'s $HOME #1 "a\\b"'
        shutil.copytree(BUILD / "lib", prefix / "lib", ignore=shutil.ignore_patterns("*.a"))
        (prefix / "bin").mkdir()
        program = shutil.copy(HIGHCURVE, prefix / "bin")
        self.stock.environment["OPENSSL_CONF"] = str(shutil.copy(self.stock.config, prefix))
        result = self.stock.attempt(program, "run", *GENERATE)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertEqual(self.stock.traced(), {"x448_public_key"})

    def test_run_keeps_its_configuration_where_others_cannot_replace_it(self) -> None:
        shared = self.folder / "shared"
        shared.mkdir()
        shared.chmod(0o777)
        self.stock.environment["XDG_CACHE_HOME"] = str(shared)
        config = Path(self.stock.run(HIGHCURVE, "run", "printenv", "OPENSSL_CONF").strip())
        self.assertEqual(config.parent, self.stock.home / ".cache/highcurve")
        self.assertEqual(list(shared.iterdir()), [])

    def test_run_names_the_cause_of_a_failure(self) -> None:
        broken = Party(self.folder, "a = 1\n[unclosed\n")
        failures: list[tuple[Party, list[str], str]] = [
            (self.stock, ["no-such-program"], "cannot run no-such-program: No such file"),
            (self.stock, [], "PROGRAM"),
            (broken, ["true"], "openssl.cnf, line 2"),
        ]
        for party, arguments, cause in failures:
            result = party.attempt(HIGHCURVE, "run", *arguments)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)
