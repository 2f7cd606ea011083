"""Searches for the settings that make kernels fastest on this CPU, and rewrites tuning.py.

It starts from the settings that a kernel has, and changes a few at random in each round. It needs
NASM, a C compiler, and a CPU that runs the kernels. Run `python3 -m codegen vector` afterwards.
"""

import argparse
import random
import re
import subprocess
import tempfile
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from typing import Any

from . import DESCRIPTIONS, nasm, tuning
from .program import Program
from .settings import Tuning

FOLDER = Path(__file__).resolve().parent
CHOICES: dict[str, tuple[Any, ...]] = {
    "band": (2, 3, 4, 5, 6, 8, 12),
    "diagonals": (False, True),
    "fused": (0, 1, 2, 3, 4, 6),
    "lead": (0, 4, 8, 12, 16, 24, 40),
    "product_lag": (0, 1, 2, 3, 4, 5, 6, 12),
    "carry_lag": (0, 1, 2, 4, 6),
    "window": (4, 8, 12, 20, 32, 64),
    "product_latency": (4, 6, 10, 15, 20),
    "fetch_latency": (3, 6, 12),
    "latency": (3, 4, 6, 8),
    "fold": (0, 10, 40),
    "store_early": (False, True),
}
# Instructions are what counts when two threads share a core, so each is charged this many seconds.
CHARGE = 1e-11
# A gain below this may be noise.
MARGIN = 0.995


def programs() -> dict[str, Program]:
    every = (kernels for describe in DESCRIPTIONS for kernels in describe())
    return {program.family: program for kernels in every for program in kernels.programs}


@cache
def _described(symbol: str, shape: Tuning) -> Program:
    """The settings of `shape` act while a program is described, and the rest afterwards."""
    tuning.TUNINGS[symbol] = shape
    own = (x for x in DESCRIPTIONS if x.__module__.split(".")[2] == symbol.split("_")[1])
    every = (program for describe in own for kernels in describe() for program in kernels.programs)
    return next(x for x in every if x.family == symbol and x.target.lanes == 4)


def _assembly(symbol: str, settings: Tuning) -> str:
    shape = Tuning(band=settings.band, diagonals=settings.diagonals, fused=settings.fused)
    program = _described(symbol, shape)
    tuning.TUNINGS[symbol] = settings
    return nasm.function(program)


def _seconds(symbol: str, functions: list[str], arguments: int) -> list[float]:
    """The time of a call to each function, by timing.c."""
    names = [f"candidate{i}" for i in range(len(functions))]
    texts = [text.replace(symbol, name) for text, name in zip(functions, names, strict=True)]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernels.asm").write_text("\n".join(['%include "x86_64/abi.inc"', *texts]))
        defines = [f"-DCANDIDATES={','.join(names)}", f"-DFACTORS={arguments}"]
        for command in (
            ["nasm", "-felf64", f"-I{FOLDER.parents[1]}/src/", "kernels.asm"],
            ["cc", "-O1", *defines, str(FOLDER / "timing.c"), "kernels.o"],
        ):
            subprocess.run(command, cwd=folder, check=True)
        return list(map(float, subprocess.check_output("./a.out", cwd=folder).split()))


def _changed(settings: Tuning, chance: random.Random) -> Tuning:
    names = chance.sample(sorted(CHOICES), chance.randint(2, 5))
    return replace(settings, **{name: chance.choice(CHOICES[name]) for name in names})


def search(program: Program, best: Tuning, rounds: int) -> Tuning:
    chance, symbol, times = random.Random(), program.family, []
    for _ in range(rounds):
        candidates = [best, *(_changed(best, chance) for _ in range(11))]
        functions = [_assembly(symbol, settings) for settings in candidates]
        seconds = _seconds(program.symbol, functions, 1 + ("b" in program.arrays))
        costs = [t + CHARGE * text.count("\n") for t, text in zip(seconds, functions, strict=True)]
        costs[0] *= MARGIN
        winner = costs.index(min(costs))
        best = candidates[winner]
        times += [seconds[0], seconds[winner]]
    print(f"{symbol}: from {times[0] * 1e9:.1f} ns to {times[-1] * 1e9:.1f}", flush=True)
    return best


def source(found: dict[str, Tuning]) -> str:
    def entry(symbol: str) -> str:
        usual = asdict(Tuning())
        pairs = (f"{k}={v}" for k, v in asdict(found[symbol]).items() if v != usual[k])
        return f'    "{symbol}": Tuning({", ".join(pairs)}),\n'

    return (
        f'"""{tuning.__doc__}"""\n\n# ruff: noqa: E501\n# fmt: off\n'
        "from .settings import Tuning\n\n"
        f"TUNINGS: dict[str, Tuning] = {{\n{''.join(map(entry, sorted(found)))}}}\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m codegen.vector.search", description=__doc__)
    parser.add_argument("pattern", metavar="REGEX", help="of kernels, such as ifma_p448_(mul|sqr)$")
    parser.add_argument("--rounds", type=int, default=8, help="of twelve candidates; 8 by default")
    options = parser.parse_args()
    chosen = {name: x for name, x in programs().items() if re.search(options.pattern, name)}
    if not chosen or options.rounds < 1:
        parser.error("the pattern must match a kernel, and there must be a round")
    found = dict(tuning.TUNINGS)
    for symbol, program in chosen.items():
        found[symbol] = search(program, found.get(symbol, Tuning()), options.rounds)
        (FOLDER / "tuning.py").write_text(source(found))


if __name__ == "__main__":
    main()
