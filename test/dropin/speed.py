"""Times unmodified programs with and without the drop-ins, and prints a Markdown table."""

import argparse
import os
import re
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from .harness import BUILD, PROVIDER_CONFIG, STOCK_CONFIG, Party, tls_config
from .nginx import nginx
from .tls import Case

# Operations a second, by the name of their row.
Rates = dict[str, float]

GOALS = {
    "openssl speed X448": 2.5,
    "openssl speed P-521 ECDH": 1.4,
    "openssl speed Ed448 signing": 4,
    "openssl speed P-521 signing": 2.5,
    "openssl speed P-256 ECDH": 0.97,
    "openssl speed P-256 signing": 0.97,
    "openssl speed P-256 verification": 0.97,
    "nettle X448": 2.5,
}


def openssl_speed(algorithm: str, rows: list[str], party: Party) -> Rates:
    # The result is +Fn:INDEX:BITS: and then the rates. An EdDSA line has its name before them.
    result = party.openssl(f"speed -mr -seconds 1 {algorithm}").splitlines()[-1]
    rates = map(float, re.findall(r"\d+\.\d+", result))
    return {f"openssl speed {row}": rate for row, rate in zip(rows, rates, strict=False)}


def replacements(party: Party) -> Rates:
    program = party.folder / "time_replacements"
    if not program.exists():
        source = Path(__file__).with_name("time_replacements.c")
        libraries = ("-I/usr/include/decaf", "-lhogweed", "-lnettle", "-lgmp", "-ldecaf")
        party.run(os.environ.get("CC", "cc"), "-O2", source, *libraries, "-o", program)
    rows = (line.split(":") for line in party.run(program).splitlines())
    return {name: float(rate) for name, rate in rows}


def nginx_handshakes(case: Case, party: Party) -> Rates:
    """Full handshakes for each second of the worker's processor time, without the client's."""
    client = Party(party.folder, STOCK_CONFIG + PROVIDER_CONFIG + tls_config(Groups=case.groups))
    client.make_certificate(case.signature)
    del client.environment["HIGHCURVE_TRACE"]
    with nginx(party, case) as port:
        (worker,) = re.findall(r"worker process (\d+)", (party.home / "server.log").read_text())
        clock = Path(f"/proc/{worker}/schedstat")
        start = int(clock.read_text().split()[0])
        report = client.openssl(f"s_time -connect 127.0.0.1:{port} -new -time 1 -www /")
        seconds = (int(clock.read_text().split()[0]) - start) / 1e9
    count = int(re.findall(r"(\d+) connections in", report)[0])
    return {f"nginx TLS 1.3, {case.group} with {case.signature}": count / seconds}


def signature_rows(curve: str) -> list[str]:
    return [f"{curve} signing", f"{curve} verification"]


MEASUREMENTS: dict[str, Callable[[Party], Rates]] = {
    "ecdhx448": partial(openssl_speed, "ecdhx448", ["X448"]),
    "ecdhx25519": partial(openssl_speed, "ecdhx25519", ["X25519"]),
    "ed448": partial(openssl_speed, "ed448", signature_rows("Ed448")),
    "ecdhp521": partial(openssl_speed, "ecdhp521", ["P-521 ECDH"]),
    "ecdsap521": partial(openssl_speed, "ecdsap521", signature_rows("P-521")),
    "ecdhp256": partial(openssl_speed, "ecdhp256", ["P-256 ECDH"]),
    "ecdsap256": partial(openssl_speed, "ecdsap256", signature_rows("P-256")),
    "replacements": replacements,
    "nginx-448": partial(nginx_handshakes, Case("TLSv1.3", "X448", "Ed448")),
    "nginx-521": partial(nginx_handshakes, Case("TLSv1.3", "P-521", "P-521")),
    "nginx-256": partial(nginx_handshakes, Case("TLSv1.3", "P-256", "P-256")),
}


def print_rows(measure: Callable[[Party], Rates], parties: list[Party], rounds: int) -> None:
    """The parties take turns, and each keeps its best round."""
    results = [[measure(party) for party in parties] for _ in range(rounds)]
    for row in results[0][0]:
        stock, ours = (max(rates[row] for rates in side) for side in zip(*results, strict=True))
        goal = (
            f"{GOALS[row]}x{'' if ours / stock >= GOALS[row] else ', missed'}"
            if row in GOALS
            else ""
        )
        print(f"| {row} | {stock:,.0f} | {ours:,.0f} | {ours / stock:.2f}x | {goal} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench-dropin", description=__doc__)
    parser.add_argument(
        "--only", action="append", choices=MEASUREMENTS, metavar="NAME", help="%(choices)s"
    )
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 100), metavar="N")
    options = parser.parse_args()
    preloads = [BUILD / f"lib/libhighcurve-{name}.so" for name in ("nettle", "decaf")]
    if not all(path.exists() for path in preloads):
        parser.error(f"{BUILD} has no drop-ins: build them, or set HIGHCURVE_BUILD")

    with tempfile.TemporaryDirectory() as folder:
        parties = [Party(Path(folder), STOCK_CONFIG + added) for added in ("", PROVIDER_CONFIG)]
        parties[1].environment["LD_PRELOAD"] = ":".join(map(str, preloads))
        for party in parties:
            del party.environment["HIGHCURVE_TRACE"]
        print(parties[0].openssl("version"))
        print(
            "| operations a second | stock | with highcurve | ratio | goal |\n|---|--:|--:|--:|---|"
        )
        for name in options.only or MEASUREMENTS:
            print_rows(MEASUREMENTS[name], parties, options.rounds)


if __name__ == "__main__":
    main()
