"""Unmodified programs, with highcurve at one end and the stock library at the other."""

import sys
from pathlib import Path

from .harness import BUILD, Party, free_port
from .nginx import nginx
from .tls import Case, TlsTest, s_client, s_server

PYTHON_PEER = (sys.executable, "-I", str(Path(__file__).with_name("python_peer.py")))


class Programs(TlsTest):
    def test_nginx_and_curl(self) -> None:
        for case, ours_serves in self.both_ways():
            with self.subTest(case, ours_serves=ours_serves):
                server, client = self.end(case, ours_serves), self.end(case, not ours_serves)
                with nginx(server, case) as port:
                    options = f"-q -sS --noproxy * --cacert {case.signature}.crt".split()
                    page = client.run("curl", *options, f"https://127.0.0.1:{port}/")
                self.assertEqual(page, "served")
                self.assert_traced(server, case.operations("sign") if ours_serves else set())
                self.assert_traced(client, set() if ours_serves else case.operations("verify"))

    def test_python_ssl(self) -> None:
        for case, ours_serves in self.both_ways():
            with self.subTest(case, ours_serves=ours_serves):
                python, stock = self.end(case, True), self.end(case, False)
                if ours_serves:
                    port = free_port()
                    with python.serve(
                        *PYTHON_PEER, "server", case.signature, str(port), ready="listening"
                    ):
                        s_client(stock, case, port)
                else:
                    with s_server(stock, case) as port:
                        page = python.run(*PYTHON_PEER, "client", case.signature, str(port))
                    self.assertIn(f"New, {case.version}", page)
                self.assert_traced(python, case.operations("sign", "verify"))

    def gnutls_cli(self, party: Party, case: Case, port: int) -> str:
        name = case.signature
        groups = [
            group.replace("P-", "SECP") + "R1" * ("P-" in group) for group in case.groups.split(":")
        ]
        priority = "NORMAL:-GROUP-ALL" + "".join(f":+GROUP-{group}" for group in groups)
        options = f"--x509cafile {name}.crt --x509certfile {name}.crt --x509keyfile {name}.key"
        options += f" --priority {priority} --port {port} 127.0.0.1"
        party.environment["GNUTLS_SYSTEM_PRIORITY_FILE"] = "/dev/null"
        return party.run("gnutls-cli", *options.split(), stdin="GET / HTTP/1.0\r\n\r\n")

    def test_gnutls_cli(self) -> None:
        for case, ours_serves in self.both_ways():
            with self.subTest(case, ours_serves=ours_serves):
                server, client = self.end(case, ours_serves), self.end(case, False)
                if not ours_serves:
                    client.environment["LD_PRELOAD"] = str(BUILD / "lib/libhighcurve-nettle.so")
                with s_server(server, case) as port:
                    self.assertIn("HTTP/1.0 200", self.gnutls_cli(client, case, port))
                expected = case.operations("sign", "verify")
                self.assert_traced(server, expected if ours_serves else set())
                self.assertEqual(
                    client.traced() - {"ed448_public_key", "p521_public_key"},
                    set() if ours_serves else expected - {"p521_public_key"},
                )
