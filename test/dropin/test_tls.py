"""Handshakes between `openssl s_server` and `s_client`, each with a certificate."""

import os

from .tls import Case, TlsTest, s_client, s_server


class Handshakes(TlsTest):
    def test_ours_at_either_end_shakes_hands_with_stock(self) -> None:
        for case, ours_serves in self.both_ways():
            with self.subTest(case, ours_serves=ours_serves):
                server, client = self.end(case, ours_serves), self.end(case, not ours_serves)
                with s_server(server, case) as port:
                    self.assertIn(f"New, {case.version}", s_client(client, case, port))
                ours, stock = (server, client) if ours_serves else (client, server)
                self.assert_traced(ours, case.operations("sign", "verify"))
                self.assert_traced(stock, set())

    def test_the_default_groups_are_negotiated_as_without_the_provider(self) -> None:
        case = Case("TLSv1.3", "default", "P-521")
        self.stock.make_certificate(case.signature)
        agreed = []
        for party in (self.ours, self.stock):
            with s_server(party, case) as port:
                page = s_client(party, case, port).splitlines()
            agreed.append([line for line in page if "roup" in line or "Temp Key" in line])
        self.assertEqual(agreed[0], agreed[1])
        self.assertTrue(agreed[0])

    def test_handshakes_leak_nothing_under_address_sanitizer(self) -> None:
        if "HIGHCURVE_ASAN_MODULE" not in os.environ:
            self.skipTest("the build has no AddressSanitizer runtime to preload")
        for case in (Case("TLSv1.3", "X448", "Ed448"), Case("TLSv1.2", "P-521", "P-521")):
            server, client = self.end(case, True), self.end(case, True)
            for party in (server, client):
                module = os.environ["HIGHCURVE_ASAN_MODULE"]
                with party.config.open("a") as config:
                    config.write(f'[highcurve]\nmodule = "{module}"\n')
                party.environment["LD_PRELOAD"] = os.environ["HIGHCURVE_ASAN_RUNTIME"]
            with s_server(server, case) as port:
                s_client(client, case, port)
            self.assert_traced(server, case.operations("sign", "verify"))
