"""Proves the arithmetic of the prime fields, the group orders and the generalised repunits."""

import argparse
import gc
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

from . import manifest
from .algebra import ProofError
from .claims.field import contract
from .claims.four_lanes import four_lane_contract
from .claims.reduction import reduction_contract
from .claims.repunit import MAIN_EXTREMES, OTHER_EXTREMES, Repunits
from .claims.scalar import scalar_contract
from .claims.wide import wide_contract
from .claims.words import word_contract
from .field import Field
from .llvm_syntax import Module
from .run import AARCH64, ARMV7, HARNESSES, IFMA, PLACINGS, ROOT, X86, Proofs, compiled
from .x86 import Library

# The ways in which each backend's fields are compiled.
BUILDS = {
    "generic32": {"generic32": X86},
    "generic64": {"generic64": X86},
    "bmi2": {"bmi2": X86},
    "adx": {"adx": X86},
    "avx2": {"avx2": [*X86, "-DHC_HAVE_NASM"], "avx2-intrinsics": X86},
    "fma": {"fma": [*X86, "-mfma", "-DHC_HAVE_NASM"]},
    "ifma": {"ifma": [*IFMA, "-DHC_HAVE_NASM"], "ifma-intrinsics": IFMA},
    "neon": {"neon": ARMV7},
    "hybrid": {"hybrid": AARCH64},
    "aarch64": {"aarch64": AARCH64},
}

Job = tuple[str, Callable[[], Proofs]]

repunits = cache(Repunits)


@cache
def scalars() -> Module:
    return compiled("scalar.c", X86)


def field_proofs(header: Path, flags: list[str], library: Path) -> Proofs:
    field = Field(header, flags, Library(library))
    for name, claim in (*contract(field), *four_lane_contract(field), *reduction_contract(field)):
        yield name, partial(field.prove, claim)


def provable(header: Path) -> tuple[str, Path, list[str]]:
    """The name, the header and the options by which a field's kernels are reached. Four-way
    formulas run those of the batch field, unless that has more than four lanes."""
    prime, _, layout = header.stem.partition("_")
    narrow = header.parent / f"generated/{prime}_x4.h"
    if layout != "four":
        return header.stem, header, []
    if not narrow.exists():
        return provable(header.with_stem(f"{prime}_lanes"))
    headers = [ROOT / f"src/field/generated/{prime}.h", narrow, header.parent / "row.h"]
    return header.stem, HARNESSES / "four_lanes.h", [f"-include{name}" for name in headers]


def field_jobs(library: Path) -> Iterable[Job]:
    """Every prime field of the manifest."""
    jobs = {}
    for backend, field in manifest.fields():
        if backend not in BUILDS:
            sys.exit(f"src/manifest has {backend}, which the prover cannot compile: see its BUILDS")
        name, header, options = provable(field)
        for build, flags in BUILDS[backend].items():
            jobs[f"{build}/{name}"] = partial(field_proofs, header, [*flags, *options], library)
    return jobs.items()


def paper_jobs(library: Path) -> Iterator[Job]:
    for header in sorted(ROOT.glob("bench/papers/fields/p[0-9]*_*.h")):
        yield f"papers/{header.stem}", partial(field_proofs, header, X86, library)


def harness_proofs(claims: Callable[[Module], Proofs], harness: str, flags: list[str]) -> Proofs:
    return claims(compiled(harness, flags))


def order_proofs(order: str) -> Proofs:
    return scalar_contract(scalars(), order)


def scalar_jobs() -> Iterator[Job]:
    yield "scalar/words64", partial(harness_proofs, word_contract, "scalar.c", X86)
    yield "scalar/words32", partial(harness_proofs, word_contract, "scalar.c", ARMV7)
    for name in scalars().constants:
        if name.startswith("@hc_order_"):
            yield f"scalar/{name.removeprefix('@hc_')}", partial(order_proofs, name[1:])


def preset_proofs() -> Proofs:
    for parameters in repunits().presets():
        yield from repunits().proofs(parameters, PLACINGS)


def extreme_proofs(limbs: int, kinds: Sequence[str], placings: Sequence[str]) -> Proofs:
    for kind in kinds:
        yield from repunits().proofs(repunits().extreme(limbs, kind), placings)


def repunit_jobs(long: bool) -> Iterator[Job]:
    """A proof's time grows with the square of the limbs, so few sets go to the largest."""
    yield "repunit/words32", partial(harness_proofs, wide_contract, "wide.c", ARMV7)
    yield "repunit/presets", preset_proofs
    for n in repunits().degrees():
        if long or n <= 13:
            placings = PLACINGS if n <= 13 else PLACINGS[:1]
            yield f"repunit/main{n}", partial(extreme_proofs, n, MAIN_EXTREMES, placings)
        if n <= (13 if long else 5):
            yield f"repunit/other{n}", partial(extreme_proofs, n, OTHER_EXTREMES, PLACINGS[:1])


def prove(job: Job) -> list[bool]:
    title, proofs = job
    gc.set_threshold(100_000)  # proofs make many objects and few cycles
    outcomes = []
    for name, proof in proofs():
        try:
            proof()
            outcomes.append(True)
        except ProofError as error:
            print(f"{title}: {name}: {error}", *getattr(error, "__notes__", []), sep="\n    ")
            outcomes.append(False)
    print(f"{title}: {sum(outcomes)} of {len(outcomes)} claims proved", flush=True)
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m prover", description=__doc__)
    parser.add_argument("library", type=Path, help="libhighcurve.so, built for x86-64 with NASM")
    parser.add_argument("--filter", default="", metavar="REGEX", help="of names such as adx/p448")
    parser.add_argument(
        "--long", action="store_true", help="add the larger repunits, and the papers' kernels"
    )
    options = parser.parse_args()
    if not options.library.is_file():
        parser.error(f"{options.library} is not a file")
    jobs = [*field_jobs(options.library), *scalar_jobs(), *repunit_jobs(options.long)]
    if options.long:
        jobs += paper_jobs(options.library)
    chosen = [job for job in jobs if re.search(options.filter, job[0])]
    if not chosen:
        parser.error("the filter matches no name")
    with ProcessPoolExecutor() as pool:
        outcomes = [outcome for result in pool.map(prove, chosen) for outcome in result]
    print(f"proof: {sum(outcomes)} passed, {outcomes.count(False)} failed")
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
