"""The one x86-64 binary under QEMU, whose CPUs fault on any instruction that they lack."""

import json
from typing import Any

from support import BIN, CommandTest

PORTABLE = {"generic32", "generic64", "sse2"}


class OlderCpus(CommandTest):
    def check(self, cpu: str, backends: set[str], chosen: dict[str, str]) -> None:
        qemu = "qemu-x86_64", "-cpu", cpu
        report: dict[str, Any] = json.loads(self.succeed(*qemu, BIN / "highcurve", "cpu", "--json"))
        self.assertEqual(set(report["backends"]), backends)
        self.assertEqual({name: report["operations"][name] for name in chosen}, chosen)
        self.succeed(*qemu, BIN / "highcurve", "selftest")

    def test_a_core_2_runs_portable_code_and_sse2(self) -> None:
        chosen = {
            "x448_shared": "generic64",
            "p521_shared": "generic64",
            "bbe251_shared_batch": "sse2",
        }
        self.check("core2duo", PORTABLE, chosen)

    def test_a_haswell_runs_avx2_without_adx(self) -> None:
        chosen = {"x448_shared": "avx2", "x25519_shared": "avx2", "bbe251_shared": "pclmul"}
        self.check("Haswell", PORTABLE | {"bmi2", "avx2", "fma", "pclmul"}, chosen)

    def test_every_zen_prefers_fma_for_x25519_and_the_first_for_p521(self) -> None:
        for cpu, p521 in ("EPYC", "fma"), ("EPYC-Rome", "avx2"), ("EPYC-Milan", "avx2"):
            chosen = {"x25519_shared": "fma", "p521_shared": p521, "x448_shared": "avx2"}
            self.check(cpu, PORTABLE | {"bmi2", "adx", "avx2", "fma", "pclmul"}, chosen)

    def test_zen_1_without_fma_prefers_adx_for_a_single_x25519(self) -> None:
        chosen = {"x25519_shared": "adx", "x25519_shared_batch": "avx2", "p521_shared": "avx2"}
        self.check("EPYC,-fma", PORTABLE | {"bmi2", "adx", "avx2", "pclmul"}, chosen)

    def test_avx2_is_not_used_without_xsave(self) -> None:
        chosen = {"x448_shared": "adx", "bbe251_shared_batch": "pclmul"}
        self.check("max,-xsave", PORTABLE | {"bmi2", "adx", "pclmul"}, chosen)

    def test_the_benchmark_says_that_emulated_times_mean_nothing(self) -> None:
        bench = "qemu-x86_64", "-cpu", "core2duo", BIN / "highcurve-bench", "--json", "results"
        table = self.succeed(
            *bench, "--backend", "auto", "--filter", "^x25519_shared$", "--row-time", "1"
        )
        self.assertIn(b"its times mean nothing", table)
        self.assertIn("qemu", json.loads(self.read("results"))["machine"]["emulator"])
