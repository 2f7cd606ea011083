"""The replacements by LD_PRELOAD, in programs that know only the originals."""

import os
import re
import sys

from .harness import BUILD, MODULE, DropinTest, unsanitized

NETTLE, DECAF = (BUILD / f"lib/libhighcurve-{name}.so" for name in ("nettle", "decaf"))

# The second signature is on a digest of a length that only libdecaf takes.
DECAF_PROGRAM = r"""
#include <decaf/ed448.h>
#include <stdio.h>
int main(void) {
    uint8_t secret[57] = {9}, key[56], signature[114];
    decaf_eddsa_448_keypair_t pair;
    decaf_x448_derive_public_key(key, secret);
    decaf_ed448_derive_keypair(pair, secret);
    for (uint8_t prehashed = 0; prehashed < 2; prehashed++) {
        decaf_ed448_keypair_sign(signature, pair, key, sizeof key, prehashed, NULL, 0);
        for (size_t i = 0; i < sizeof signature; i++) printf("%02x", signature[i]);
    }
}
"""

# As a plug-in does, this loads GnuTLS, and so nettle, outside the global scope.
GNUTLS_PLUGIN = """
import ctypes
gnutls = ctypes.CDLL("libgnutls.so.30", ctypes.RTLD_LOCAL)
for bits in (256, 521):
    key = ctypes.c_void_p()
    assert gnutls.gnutls_privkey_init(ctypes.byref(key)) == 0
    assert gnutls.gnutls_privkey_generate(key, 4, bits, 0) == 0  # ECDSA
"""


class Preloading(DropinTest):
    def test_a_libdecaf_program_prints_the_same_with_ours_preloaded(self) -> None:
        compiler, headers = os.environ.get("CC", "cc"), os.environ["HIGHCURVE_DECAF_HEADERS"]
        self.stock.run(compiler, "-xc", "-", f"-I{headers}", "-ldecaf", stdin=DECAF_PROGRAM)
        expected = self.stock.run("./a.out")
        self.stock.environment["LD_PRELOAD"] = str(DECAF)
        self.assertEqual(self.stock.run("./a.out"), expected)
        self.assertEqual(self.stock.traced(), {"x448_public_key", "ed448_public_key", "ed448_sign"})

    def test_other_curves_reach_a_nettle_that_a_plugin_loaded(self) -> None:
        self.stock.environment["LD_PRELOAD"] = str(NETTLE)
        self.stock.run(sys.executable, "-c", GNUTLS_PLUGIN)
        self.assertIn("p521_public_key", self.stock.traced())

    @unsanitized
    def test_each_exports_only_its_interface_and_the_replacements_need_only_libc(self) -> None:
        for library, prefix, count in (
            (NETTLE, "nettle_", 12),
            (DECAF, "decaf_", 9),
            (MODULE, "OSSL_provider_init", 1),
        ):
            names = self.stock.run("nm", "-Dj", "--defined-only", library).split()
            self.assertEqual([name.startswith(prefix) for name in names], [True] * count, names)
            headers = self.stock.run("readelf", "-dlW", library)
            self.assertRegex(headers, r"GNU_STACK .* RW ")
            needed = set(re.findall(r"NEEDED.*\[(lib[a-z]+)", headers)) - {"libdl", "libpthread"}
            self.assertEqual(needed, {"libc", "libcrypto"} if library == MODULE else {"libc"})
