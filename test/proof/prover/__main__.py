"""Proves the field contract for each prime-field header of each backend."""

import argparse
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from .algebra import ProofError
from .claims import contract
from .claims_four import four_lane_contract
from .field import ROOT, Field
from .x86 import Library

X86 = ["--target=x86_64-linux-gnu", "-mavx2", "-mbmi2"]
ARMV7 = ["--target=armv7a-linux-gnueabihf", "-mfpu=neon"]
AARCH64 = ["--target=aarch64-linux-gnu"]
# The ways in which each folder's fields are compiled.
BUILDS = {
    "generic/32": {"generic32": X86},
    "generic/64": {"generic64": X86},
    "x86_64/bmi2": {"bmi2": X86},
    "x86_64/adx": {"adx": X86},
    "x86_64/avx2": {"avx2": [*X86, "-DHC_HAVE_NASM"], "avx2-intrinsics": X86},
    "arm/neon": {"neon": ARMV7},
    "arm/aarch64": {"aarch64": AARCH64},
}


@dataclass(frozen=True)
class Job:
    name: str
    header: Path
    flags: list[str]


def jobs() -> list[Job]:
    """Every field header under src. One in a folder that BUILDS lacks is an error."""
    headers = [h for h in ROOT.glob("src/*/*/p*.h") if re.fullmatch(r"p\d+(_lanes)?", h.stem)]
    return [
        Job(f"{backend}/{header.stem}", header, flags)
        for header in sorted(headers)
        if header.parent.parent.name != "curve"
        for backend, flags in BUILDS[str(header.parent.relative_to(ROOT / "src"))].items()
    ]


def prove(job: Job, library: Path) -> list[bool]:
    field = Field(job.header, job.flags, Library(library))
    outcomes = []
    for name, claim in (*contract(field), *four_lane_contract(field)):
        try:
            field.prove(claim)
            outcomes.append(True)
        except ProofError as error:
            print(f"{job.name}: {name}: {error}", *getattr(error, "__notes__", []), sep="\n    ")
            outcomes.append(False)
    print(f"{job.name}: {sum(outcomes)} of {len(outcomes)} claims proved", flush=True)
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m prover", description=__doc__)
    parser.add_argument("library", type=Path, help="libhighcurve.so, built for x86-64 with NASM")
    parser.add_argument("--filter", default="", metavar="REGEX", help="of names such as adx/p448")
    options = parser.parse_args()
    chosen = [job for job in jobs() if re.search(options.filter, job.name)]
    if not chosen:
        parser.error("the filter matches no field")
    if not options.library.is_file():
        parser.error(f"{options.library} is not a file")
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(partial(prove, library=options.library), chosen))
    outcomes = [outcome for result in results for outcome in result]
    print(f"proof: {sum(outcomes)} passed, {outcomes.count(False)} failed")
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
