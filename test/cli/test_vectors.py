"""Key files from other projects, and signatures from the field."""

from support import CommandTest, vectors


class Published(CommandTest):
    def test_key_files_of_other_libraries_load(self) -> None:
        self.write("file", b"message")
        for case in vectors("key_files"):
            with self.subTest(file=case["file"]):
                self.write("key", bytes.fromhex(case["content"]))
                self.write("public.hex", case["public"])
                curve = "--curve", case["algorithm"]
                if "private" in case:
                    public = self.highcurve(
                        "pubkey", "key", "--passin", f"pass:{case.get('password')}"
                    )
                    der = self.openssl(
                        "pkey", "-pubin", "-in", self.write("pub", public), "-outform", "DER"
                    )
                    self.assertTrue(der.hex().endswith(case["public"]))
                elif case["algorithm"] == "Ed448":
                    owner = next(c for c in vectors("key_files") if c["public"] == case["public"])
                    self.highcurve(
                        "sign",
                        *curve,
                        self.write("secret.hex", owner["private"]),
                        "file",
                        "-o",
                        "s",
                    )
                    self.highcurve("verify", "key", "file", "s")
                else:
                    self.highcurve("keygen", case["algorithm"], "-o", "own", "--force")
                    expected = self.openssl(
                        "pkeyutl", "-derive", "-inkey", "own", "-peerkey", "key"
                    )
                    self.assertEqual(self.highcurve("derive", "own", "key"), expected.hex() + "\n")

    def test_brazils_root_certificate_verifies(self) -> None:
        for case in vectors("ed521_icp_brasil_root"):
            files = [
                self.write(part, bytes.fromhex(case[part])) for part in ("message", "signature")
            ]
            public = self.write("public", case["public"])
            self.assertEqual(
                self.highcurve("verify", "--curve", "ed521", public, *files), "good signature\n"
            )
