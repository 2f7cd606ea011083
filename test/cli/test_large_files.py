"""Signing and verifying files that are larger than the memory allowed."""

import os
import subprocess

from support import BIN, WRONG_USAGE, CommandTest


class LargeFiles(CommandTest):
    def sparse(self, size: int) -> str:
        os.truncate(self.folder / self.write("large", b""), size)
        return "large"

    def test_pure_eddsa_refuses_a_file_that_it_cannot_hold(self) -> None:
        self.openssl_pair("ed448", "key")
        self.assert_fails(
            WRONG_USAGE, "over 1 GiB", "sign", "key.pem", self.sparse(2**30 + 1), "-o", "s"
        )

    def test_one_pass_takes_less_memory_than_the_file(self) -> None:
        def in_32_mib(*arguments: str) -> subprocess.CompletedProcess[bytes]:
            limited = 'ulimit -d 32768 && exec "$@"'
            return self.attempt("sh", "-c", limited, "sh", BIN / "highcurve", *arguments)

        large = self.sparse(40 << 20)
        self.openssl_pair("ed448", "ed448")
        self.openssl_pair("p521", "p521")
        self.highcurve("sign", "ed448.pem", large, "-o", "pure")
        for arguments in [
            ("verify", "ed448.pub", large, "pure"),
            ("sign", "p521.pem", large, "-o", "ecdsa"),
            ("verify", "p521.pub", large, "ecdsa"),
            ("sign", "ed448.pem", large, "-o", "prehashed", "--prehash"),
        ]:
            self.assertEqual(in_32_mib(*arguments).returncode, 0, arguments)
        self.assertIn(b"out of memory", in_32_mib("sign", "ed448.pem", large, "-o", "s").stderr)
