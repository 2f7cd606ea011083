"""The `openssl` command's work on files, by each route, with stock on the other side."""

import re
import unittest

from .harness import HIGHCURVE, KEY_TYPES, OPENSSL, DropinTest, has_open_inner_calls, operations

SIGNING = ("Ed448", "P-521", "P-384", "P-256")


class OpensslCommand(DropinTest):
    def make_key(self, key_type: str, name: str) -> None:
        self.ours.openssl(f"genpkey {KEY_TYPES[key_type][0]} -out {name}.key")
        self.assert_traced(self.ours, operations(key_type, "public_key"))
        self.stock.openssl(f"pkey -in {name}.key -check -pubout -out {name}.pub")

    def test_both_ends_derive_the_same_secret(self) -> None:
        for key_type in KEY_TYPES.keys() - {"Ed448"}:
            with self.subTest(key_type):
                self.make_key(key_type, "a")
                self.make_key(key_type, "b")
                ours = self.ours.openssl("pkeyutl -derive -hexdump -inkey a.key -peerkey b.pub")
                stock = self.stock.openssl("pkeyutl -derive -hexdump -inkey b.key -peerkey a.pub")
                self.assertEqual(ours, stock)
                self.assertIn("0010 - ", ours)
                self.assert_traced(self.ours, operations(key_type, "shared"))

    def test_x25519_is_exchanged_only_by_a_vector_backend(self) -> None:
        self.make_key("X25519", "a")
        backends = self.stock.run(HIGHCURVE, "cpu").splitlines()[1].split()
        self.assertIn("generic32", backends)
        for backend in (name for name in ("generic32", "avx2", "fma") if name in backends):
            self.ours.environment["HIGHCURVE_BACKEND"] = backend
            self.ours.openssl("pkeyutl -derive -inkey a.key -peerkey a.pub")
            self.assertEqual("x25519_shared" in self.ours.traced(), backend != "generic32")

    def test_signatures_cross_both_ways_and_a_changed_file_fails_alike(self) -> None:
        (self.folder / "file").write_bytes(bytes(10_000))
        (self.folder / "changed").write_bytes(bytes(10_001))
        for key_type in SIGNING:
            sign, verify = (
                (
                    "pkeyutl -sign -rawin -inkey a.key -out signature -in file",
                    "pkeyutl -verify -rawin -pubin -inkey a.pub -sigfile signature -in ",
                )
                if key_type == "Ed448"
                else (
                    "dgst -sha512 -sign a.key -out signature file",
                    "dgst -sha512 -verify a.pub -signature signature ",
                )
            )
            with self.subTest(key_type):
                self.make_key(key_type, "a")
                for signer, verifier in ((self.ours, self.stock), (self.stock, self.ours)):
                    signer.openssl(sign)
                    self.assertIn("Verified", verifier.openssl(verify + "file"))
                self.assert_traced(self.ours, operations(key_type, "sign", "verify"))
                ours, stock = (
                    party.attempt(OPENSSL, *(verify + "changed").split())
                    for party in (self.ours, self.stock)
                )
                self.assertEqual((ours.returncode, ours.stdout), (1, stock.stdout))
                self.assertEqual(*(re.findall(r"error:\w+", each.stderr) for each in (ours, stock)))

    def test_certificates_and_requests_cross_both_ways(self) -> None:
        (self.folder / "extensions").write_text("basicConstraints = CA:false\n")
        for key_type in SIGNING:
            for issuer, checker in ((self.ours, self.stock), (self.stock, self.ours)):
                with self.subTest(key_type, issued_by_ours=issuer is self.ours):
                    (self.folder / f"{key_type}.crt").unlink(missing_ok=True)
                    issuer.make_certificate(key_type)
                    checker.openssl(f"req -new -key {key_type}.key -subj /CN=leaf -out leaf.csr")
                    issuer.openssl(
                        f"x509 -req -in leaf.csr -CA {key_type}.crt -CAkey {key_type}.key -out leaf"
                        " -extfile extensions"
                    )
                    verdict = checker.openssl(f"verify -check_ss_sig -CAfile {key_type}.crt leaf")
                    self.assertEqual(verdict, "leaf: OK\n")
                    self.assert_traced(self.ours, operations(key_type, "sign", "verify"))

    def test_other_commands_make_keys_that_stock_openssl_reads(self) -> None:
        for line in (
            "ecparam -name secp521r1 -genkey",
            "ecparam -name secp521r1 -genkey -noout -conv_form compressed",
            "ecparam -name prime256v1 -genkey -param_enc explicit",
            "genpkey -algorithm EC -pkeyopt group:P-521 -text -aes128 -pass pass:word",
            "req -x509 -newkey ed448 -subj /CN=a -passout pass:word -keyout /dev/stdout",
            "req -x509 -newkey ec -pkeyopt group:P-521 -subj /CN=a -noenc -keyout /dev/stdout",
        ):
            with self.subTest(line):
                (self.folder / "key").write_text(self.ours.openssl(line))
                self.assertIn("valid", self.stock.openssl("pkey -in key -passin pass:word -check"))
                self.assertEqual(bool(self.ours.traced()), "256" not in line)

    def test_cms_encrypts_to_a_p521_certificate_and_signs_with_it(self) -> None:
        self.stock.make_certificate("P-521")
        (self.folder / "file").write_text("secret")
        for writer, reader in ((self.ours, self.stock), (self.stock, self.ours)):
            writer.openssl("cms -encrypt -aes128 -in file -out sealed P-521.crt")
            self.assertEqual(reader.openssl("cms -decrypt -in sealed -inkey P-521.key"), "secret")
            writer.openssl("cms -sign -in file -signer P-521.crt -inkey P-521.key -out signed")
            self.assertEqual(reader.openssl("cms -verify -in signed -CAfile P-521.crt"), "secret")
        self.assert_traced(self.ours, operations("P-521", "sign", "verify"))


@unittest.skipUnless(has_open_inner_calls(), "the replacement does not see libcrypto's inner calls")
class OpensslCommandUnderRun(OpensslCommand):
    route = "run"
