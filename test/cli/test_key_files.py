"""Key files in every form that openssl writes and people save, and every way of being wrong."""

import base64
import os
import pty
import subprocess

from support import BIN, REFUSED, WRONG_USAGE, CommandTest

SECP521R1 = bytes.fromhex("a00706052b81040023")


def sec1(secret: bytes) -> bytes:
    """An ECPrivateKey on P-521 with no public key."""
    body = b"\x02\x01\x01\x04" + bytes([len(secret)]) + secret + SECP521R1
    return b"\x30" + bytes([len(body)]) + body


def pem(label: str, der: bytes) -> bytes:
    body = base64.encodebytes(der).decode()
    return f"-----BEGIN {label}-----\n{body}-----END {label}-----\n".encode()


class KeyFiles(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.openssl_pair("p521", "key")
        self.public = self.read("key.pub").decode()

    def converted(self, command: str, *options: str) -> bytes:
        return self.openssl(command, "-in", "key.pem", *options)

    def assert_loads(self, content: bytes, *options: str, stdin: bytes = b"") -> None:
        with self.subTest(content=content, options=options):
            self.write("saved", content)
            self.assertEqual(self.highcurve("pubkey", "saved", *options, stdin=stdin), self.public)

    def test_every_form_of_a_secret_key_loads(self) -> None:
        parameters = self.openssl("ecparam", "-name", "secp521r1")
        certificate = self.openssl("req", "-x509", "-key", "key.pem", "-subj", "/CN=a", "-new")
        for content in [
            self.converted("pkcs8", "-topk8", "-nocrypt", "-outform", "DER"),
            self.converted("ec"),
            self.converted("ec", "-outform", "DER"),
            self.converted("ec", "-no_public"),
            self.converted("ec", "-conv_form", "compressed"),
            self.converted("ec", "-param_enc", "explicit"),
            self.converted("ec", "-text"),
            self.converted("pkey", "-text"),
            parameters + self.converted("ec"),
            certificate + self.read("key.pem"),
            self.read("key.pub") + self.read("key.pem"),
        ]:
            self.assert_loads(content)

    def test_every_form_of_a_public_key_loads(self) -> None:
        self.openssl_pair("p521", "own")
        expected = self.highcurve("derive", "own.pem", "key.pub")
        for options in (["-outform", "DER"], ["-conv_form", "compressed"], ["-text"]):
            peer = self.write("peer", self.converted("ec", "-pubout", *options))
            self.assertEqual(self.highcurve("derive", "own.pem", peer), expected)

    def test_pem_loads_as_people_save_it(self) -> None:
        for key in (self.read("key.pem"), self.converted("ec", "-aes128", "-passout", "pass:word")):
            for content in [
                key.replace(b"\n", b"\r\n"),
                key.replace(b"\n", b"\r"),
                key.replace(b"\n", b"\r\r\n"),
                key.replace(b"\n", b"\n\n"),
                key.replace(b"\n", b" \n    "),
                key.strip(),
                b"\xef\xbb\xbf" + key,
                b"Voil\xe0 la cl\xe9:\n\n" + key + b"\nRegards\n",
            ]:
                self.assert_loads(content, "--passin", "pass:word")

    def test_a_short_secret_loads_and_its_public_key_is_derived(self) -> None:
        self.write("full", sec1(bytes(2) + b"\x07" * 64))
        self.public = self.openssl("pkey", "-in", "full", "-pubout").decode()
        self.assert_loads(sec1(b"\x07" * 64))

    def test_a_password_comes_from_each_of_openssls_sources(self) -> None:
        key = self.converted("pkey", "-aes256", "-passout", "pass:a:b c")
        self.environment["PASSWORD"] = "a:b c"
        self.write("unix", "a:b c\nmore\n")
        self.write("windows", "a:b c\r\n")
        for source in ("pass:a:b c", "env:PASSWORD", "file:unix", "file:windows", "stdin", "fd:0"):
            self.assert_loads(key, "--passin", source, stdin=b"a:b c")
        self.assert_loads(
            self.converted("pkey", "-aes256", "-passout", "file:windows"),
            "--passin",
            "file:windows",
        )
        der = self.converted("pkcs8", "-topk8", "-outform", "DER", "-passout", "env:PASSWORD")
        self.assert_loads(der, "--passin", "env:PASSWORD")

    def test_a_terminal_is_asked_for_the_password(self) -> None:
        self.write("locked", self.converted("pkey", "-aes256", "-passout", "pass:word"))
        keyboard, terminal = pty.openpty()
        with subprocess.Popen(
            [BIN / "highcurve", "pubkey", self.folder / "locked"],
            stdin=terminal,
            stderr=terminal,
            stdout=subprocess.PIPE,
            start_new_session=True,
        ) as process:
            os.close(terminal)
            self.assertIn(b"Password for", os.read(keyboard, 1000))
            os.write(keyboard, b"word\n")
            self.assertEqual(process.communicate(timeout=60)[0].decode(), self.public)
        os.close(keyboard)

    def test_each_fault_of_a_password_has_its_own_message(self) -> None:
        self.write("long", "x" * 5000)
        for command in ("pkey", "ec"):
            self.write("locked", self.converted(command, "-aes256", "-passout", "pass:word"))
            self.assert_fails(WRONG_USAGE, "locked is encrypted", "pubkey", "locked")
            self.assert_fails(REFUSED, "wrong password", "pubkey", "locked", "--passin", "pass:no")
        for cause, text in [
            ("is empty", ""),
            ("in a space", "word \n"),
            ("order mark", "\ufeffword"),
        ]:
            self.assert_fails(
                REFUSED, cause, "pubkey", "locked", "--passin", "stdin", stdin=text.encode()
            )
        self.assert_fails(REFUSED, "a public key is needed", "derive", "key.pem", "locked")
        for cause, source in [
            ("NO_SUCH_NAME is not set", "env:NO_SUCH_NAME"),
            ("file:missing: No such file", "file:missing"),
            ("over 1023 bytes", "file:long"),
            ("source is pass:TEXT", "word"),
            ("source is pass:TEXT", "fd:x"),
        ]:
            self.assert_fails(WRONG_USAGE, cause, "pubkey", "locked", "--passin", source)

    def test_each_fault_of_a_file_has_its_own_message(self) -> None:
        key = self.read("key.pem")
        lines = key.splitlines(keepends=True)
        der = self.converted("ec", "-outform", "DER")
        point = self.converted("pkey", "-pubout", "-outform", "DER")
        off_curve = point[:-1] + bytes([point[-1] ^ 1])
        self.openssl_pair("p521", "other")
        other_point = self.openssl("pkey", "-in", "other.pem", "-pubout", "-outform", "DER")
        certificate = self.openssl("req", "-x509", "-key", "key.pem", "-subj", "/CN=a", "-new")
        for status, cause, content in [
            (WRONG_USAGE, "is empty", b""),
            (WRONG_USAGE, "is truncated: its key has no END line", key[:150]),
            (WRONG_USAGE, "is truncated: its key has no BEGIN line", key[150:]),
            (WRONG_USAGE, "is truncated or damaged DER", der[:-9]),
            (WRONG_USAGE, "is damaged", b"".join(lines[:2] + lines[3:])),
            (WRONG_USAGE, "holds no key", b"Dear Bob,\n"),
            (WRONG_USAGE, "holds no key", self.openssl("ecparam", "-name", "secp521r1")),
            (
                WRONG_USAGE,
                "holds no key",
                self.openssl("ecparam", "-name", "secp521r1", "-outform", "DER"),
            ),
            (WRONG_USAGE, "holds a certificate", certificate),
            (WRONG_USAGE, "OpenSSH's format", pem("OPENSSH PRIVATE KEY", b"openssh-key-v1")),
            (WRONG_USAGE, "UTF-16", key.decode().encode("utf-16")),
            (WRONG_USAGE, "over 1 MiB", key.ljust(2**20 + 1, b"\n")),
            (REFUSED, "several keys", key + self.read("other.pem")),
            (REFUSED, "not on the curve P-521", off_curve),
            (REFUSED, "not on the curve P-521", pem("PUBLIC KEY", off_curve)),
            (REFUSED, "does not belong to its secret key", der[:-133] + other_point[-133:]),
            (REFUSED, "out of range", sec1(b"\xff" * 66)),
            (REFUSED, "out of range", sec1(b"\x01" * 67)),
        ]:
            with self.subTest(cause=cause, content=content[:1000]):
                self.assert_fails(status, cause, "derive", "key.pem", self.write("bad", content))
        self.assert_loads(key.ljust(2**20, b"\n"))
        self.assert_fails(WRONG_USAGE, "over 1 MiB", "pubkey", "-", stdin=bytes(2**20 + 1))
        self.assert_fails(WRONG_USAGE, "cannot read missing: No such file", "pubkey", "missing")
        self.assert_fails(WRONG_USAGE, "Is a directory", "pubkey", ".")
