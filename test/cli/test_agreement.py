"""keygen, pubkey and derive, against openssl and the RFCs."""

import json
import resource
import stat

from support import BIN, OPENSSL_CURVES, REFUSED, WRONG_USAGE, CommandTest

P521_GX = (
    "00c6858e06b70404e9cd9e3ecb662395b4429c648139053fb521f828af606b4d3dbaa14b5e77efe75928fe1dc127"
    "a2ffa8de3348b3c1856a429bf97e7e31c2e5bd66"
)
P521_ONE = "00" * 65 + "01"


class WithOpenssl(CommandTest):
    def openssl_secret(self, key: str, peer: str) -> bytes:
        return self.openssl("pkeyutl", "-derive", "-inkey", key, "-peerkey", peer)

    def test_derive_gives_what_openssl_gives_on_every_backend(self) -> None:
        backends = json.loads(self.highcurve("cpu", "--json"))["backends"]
        for curve in ("x448", "p521", "x25519"):
            self.openssl_pair(curve, "a")
            self.openssl_pair(curve, "b")
            expected = self.openssl_secret("a.pem", "b.pub")
            for backend in ["auto", *backends]:
                with self.subTest(curve=curve, backend=backend, files=self.files()):
                    self.environment["HIGHCURVE_BACKEND"] = backend
                    self.assertEqual(
                        self.highcurve("derive", "a.pem", "b.pub"), expected.hex() + "\n"
                    )
            self.assertEqual(
                self.succeed(BIN / "highcurve", "derive", "--raw", "b.pem", "a.pub"), expected
            )

    def test_openssl_accepts_our_keys_and_would_write_them_alike(self) -> None:
        for curve in OPENSSL_CURVES:
            with self.subTest(curve=curve):
                self.highcurve("keygen", curve, "-o", curve)
                self.assertEqual(self.openssl("pkey", "-in", curve), self.read(curve))
                self.openssl("pkey", "-in", curve, "-check", "-noout")
                expected = self.openssl("pkey", "-in", curve, "-pubout").decode()
                self.assertEqual(self.highcurve("pubkey", curve), expected)

    def test_openssl_opens_a_key_with_our_password(self) -> None:
        self.highcurve("keygen", "p521", "-o", "key", "--passout", "stdin", stdin=b"open sesame\n")
        self.assertIn(b"ENCRYPTED PRIVATE KEY", self.read("key"))
        expected = self.openssl("pkey", "-in", "key", "-passin", "pass:open sesame", "-pubout")
        self.assertEqual(
            self.highcurve("pubkey", "key", "--passin", "pass:open sesame"), expected.decode()
        )

    def test_keys_for_another_job_or_curve_are_named(self) -> None:
        for curve in OPENSSL_CURVES:
            self.openssl_pair(curve, curve)
        self.openssl("ecparam", "-name", "prime256v1", "-genkey", "-out", "p256.pem")
        self.openssl("genpkey", "-algorithm", "ED25519", "-out", "ed25519.pem")
        for cause, key, peer in [
            ("x448.pem on X448, and p521.pub on P-521", "x448.pem", "p521.pub"),
            ("x448.pub holds a public key, but a secret key is needed", "x448.pub", "x448.pem"),
            ("Ed448, which is for signatures", "ed448.pem", "ed448.pub"),
            ("p256.pem holds a key for prime256v1", "p256.pem", "p521.pub"),
            ("ed25519.pem holds a key for ED25519", "x25519.pem", "ed25519.pem"),
        ]:
            with self.subTest(cause=cause):
                self.assert_fails(REFUSED, cause, "derive", key, peer)


class InHex(CommandTest):
    def test_both_parties_agree_on_every_curve(self) -> None:
        for curve, size in {"x448": 56, "p521": 66, "x521": 66, "x25519": 32, "bbe251": 32}.items():
            with self.subTest(curve=curve):
                for party in "ab":
                    self.highcurve("keygen", "--curve", curve, "-o", party, "--force")
                    self.highcurve("pubkey", "--curve", curve, party, "-o", f"{party}.pub")
                self.assertNotEqual(self.read("a"), self.read("b"))
                shared = self.highcurve("derive", "--curve", curve, "a", "b.pub")
                self.assertRegex(shared, f"^[0-9a-f]{{{2 * size}}}\n$")
                self.assertEqual(self.highcurve("derive", "--curve", curve, "b", "a.pub"), shared)

    def test_a_curve_that_openssl_lacks_is_written_in_hex(self) -> None:
        self.highcurve("keygen", "BBE251", "-o", "key")
        self.assertRegex(self.read("key"), b"^[0-9a-f]{64}\n$")
        self.assert_fails(WRONG_USAGE, "needs --curve", "pubkey", "key")

    def test_hex_loads_as_people_save_it(self) -> None:
        # RFC 7748, section 6.1
        key = "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a"
        public = "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a\n"
        for text in [
            key,
            f"\ufeff\r\n  {key.upper()} \r\n\r\n",
            f"# Alice's key\n0x{key}",
            f"{key[:32]}\r{key[32:]}",
            bytes.fromhex(key).hex(":"),
            bytes.fromhex(key).hex(" ", 4),
        ]:
            with self.subTest(text=text):
                self.assertEqual(
                    self.highcurve("pubkey", "--curve", "x25519", self.write("key", text)), public
                )

    def test_a_leading_zero_and_a_compressed_point_survive(self) -> None:
        files = self.write("one", P521_ONE), self.write("g", "02" + P521_GX)
        self.assertEqual(self.highcurve("derive", "--curve", "P-521", *files), P521_GX + "\n")

    def test_each_fault_has_its_own_message(self) -> None:
        generator = self.highcurve("pubkey", "--curve", "p521", self.write("one", P521_ONE)).strip()
        for status, cause, curve, key, peer in [
            (REFUSED, "the prefix 04 is missing", "p521", P521_ONE, generator[2:]),
            (REFUSED, "not on the curve P-521", "p521", P521_ONE, generator[:-2] + "00"),
            (REFUSED, "not on the curve P-521", "p521", P521_ONE, "02" + "00" * 65 + "03"),
            (REFUSED, "peer holds 66 bytes", "p521", P521_ONE, P521_GX),
            (REFUSED, "out of range", "p521", "00" * 66, generator),
            (REFUSED, "out of range", "p521", "ff" * 66, generator),
            (REFUSED, "key holds a public key", "p521", generator, generator),
            (REFUSED, "small order", "x448", "11" * 56, "01" + "00" * 55),
            (REFUSED, "small order", "bbe251", "11" * 32, "00" * 32),
            (REFUSED, "32 bytes, but a secret key for X448 has 56", "x448", "11" * 32, "05" * 56),
            (WRONG_USAGE, "odd number of hex digits", "x25519", "1" * 63, "09" * 32),
            (WRONG_USAGE, "line 2 is not hex", "x25519", "\nkey: " + "11" * 32, "09" * 32),
            (WRONG_USAGE, "is a PEM file", "x448", "-----BEGIN PRIVATE KEY-----", "05" * 56),
            (WRONG_USAGE, "unknown curve 'p256'", "p256", "11" * 32, "09" * 32),
        ]:
            with self.subTest(cause=cause, curve=curve):
                files = self.write("key", key), self.write("peer", peer)
                self.assert_fails(status, cause, "derive", "--curve", curve, *files)


class Writing(CommandTest):
    def mode(self, name: str) -> int:
        return stat.S_IMODE((self.folder / name).stat().st_mode)

    def test_a_secret_key_is_for_its_owner_alone(self) -> None:
        (self.folder / self.write("old", "anything")).chmod(0o666)
        for arguments in (
            ["keygen", "x448", "-o", "new"],
            ["keygen", "x448", "-o", "old", "--force"],
        ):
            self.assertEqual(self.attempt(BIN / "highcurve", *arguments, umask=0).returncode, 0)
        self.attempt(BIN / "highcurve", "pubkey", "old", "-o", "public", umask=0o022)
        modes = {name: self.mode(name) for name in self.files()}
        self.assertEqual(modes, {"new": 0o600, "old": 0o600, "public": 0o644})

    def test_no_key_is_overwritten_by_mistake(self) -> None:
        self.highcurve("keygen", "x448", "-o", "key")
        self.highcurve("keygen", "x448", "-o", "other")
        (self.folder / "link").symlink_to("key")
        self.assert_fails(WRONG_USAGE, "key exists; pass --force", "keygen", "x448", "-o", "key")
        self.assert_fails(WRONG_USAGE, "link exists", "keygen", "x448", "-o", "link")
        self.assert_fails(WRONG_USAGE, "overwrite the input key", "pubkey", "key", "-o", "link")
        self.assert_fails(WRONG_USAGE, "the secret key in other", "pubkey", "key", "-o", "other")

    def test_a_write_that_fails_halfway_leaves_everything_as_it_was(self) -> None:
        def limit() -> None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))

        self.highcurve("keygen", "x448", "-o", "old")
        for name in ("old", "new"):
            arguments = "keygen", "p521", "-o", name, "--force"
            self.assert_fails(WRONG_USAGE, f"cannot write {name}", *arguments, preexec_fn=limit)
        self.assert_fails(WRONG_USAGE, "No such file", "keygen", "x448", "-o", "missing/key")
        self.assert_fails(WRONG_USAGE, "Is a directory", "keygen", "x448", "-o", ".", "--force")

    def test_output_that_cannot_be_written_is_a_failure(self) -> None:
        self.highcurve("keygen", "x448", "-o", "key")
        with (self.folder / "key").open("rb") as unwritable:
            self.assert_fails(
                WRONG_USAGE, "cannot write", "derive", "key", "key", stdout=unwritable
            )
            self.assert_fails(WRONG_USAGE, "cannot write", "cpu", stdout=unwritable)

    def test_keys_pass_through_pipes(self) -> None:
        key = self.highcurve("keygen", "x448", "-o", "-").encode()
        expected = self.openssl("pkey", "-in", self.write("key", key), "-pubout").decode()
        self.assertEqual(self.highcurve("pubkey", "-", stdin=key), expected)
        self.assert_fails(WRONG_USAGE, "only one file", "derive", "-", "-", stdin=key)
