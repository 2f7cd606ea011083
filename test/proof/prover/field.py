"""A field header as the prover sees it: compiled, with the layout and bounds that it states."""

from __future__ import annotations

import subprocess
from collections.abc import Callable
from functools import cache
from pathlib import Path

from .algebra import ProofError, Value
from .bits import Bits, Machine
from .llvm import Interpreter
from .llvm_syntax import Module
from .x86 import Library, Processor

ROOT = Path(__file__).resolve().parents[3]
HARNESS = ROOT / "test/proof/harness.c"
BUFFER = 1 << 13  # more than any argument needs


class Field:
    def __init__(self, header: Path, flags: list[str], library: Library | None) -> None:
        command = ["clang", "-O0", "-S", "-emit-llvm", "-o-", "-w", "-fno-stack-protector"]
        command += ["-fdiscard-value-names", f"-I{ROOT / 'src'}", "-include", str(header)]
        self.module = Module(subprocess.check_output([*command, *flags, HARNESS], text=True))
        self.library = library
        self.fact = cache(self._fact)
        self.lanes, self.radix = self.fact("lanes"), self.fact("radix")
        folds = (self.fact("fold", i) << self.radix * i for i in range(self.fact("words")))
        self.prime: int = (1 << self.fact("bits")) - sum(folds)

    def _fact(self, name: str, i: int = 0, j: int = 0) -> int:
        result = Run(self).interpreter.call(f"@fact_{name}", [Bits.of(i, 32), Bits.of(j, 32)])
        return result.known(signed=name not in ("least", "most") or bool(self.fact("is_signed")))

    def prove(self, claim: Callable[[Run], None]) -> None:
        """Tries a claim outright, and then by cases on the last carry put in a register."""
        run = Run(self)
        try:
            claim(run)
        except ProofError:
            if run.choices == 0:
                raise
            for case in (0, 1):
                claim(Run(self, (run.choices, case)))


class Run:
    """One symbolic execution, perhaps within one case of its n-th choice."""

    def __init__(self, field: Field, case: tuple[int, int] = (0, 0)) -> None:
        self.field, self.case, self.choices = field, case, 0
        self.machine = Machine()
        self.interpreter = Interpreter(field.module, self.machine, self._assembly)

    def _assembly(self, symbol: str, arguments: list[Bits]) -> None:
        if self.field.library is None:
            raise ProofError(f"{symbol} is not defined, and no library was given")
        Processor(self.machine, self.field.library, self._choose).run(symbol, arguments)

    def _choose(self, carry: Value) -> Value:
        self.choices += 1
        if self.choices != self.case[0] or carry.constant is not None:
            return carry
        self.machine.assume(carry, self.case[1])
        return Value.of(self.case[1])

    def call(self, name: str, *arguments: int | Bits) -> int:
        """Calls an entry of the harness, whose integers are addresses, and gives its output's."""
        output = self.machine.allocate(BUFFER)
        words = [
            a if isinstance(a, Bits) else self.interpreter.pointer(a) for a in (output, *arguments)
        ]
        self.interpreter.call(f"@prove_{name}", words)
        return output

    def element(self, magnitude: int) -> tuple[int, list[Value]]:
        """Any element of a magnitude, or zero limbs for 0: its address and each lane's value."""
        fact, address = self.field.fact, self.machine.allocate(BUFFER)
        size, values = fact("limb_bytes"), []
        for lane in range(self.field.lanes):
            values.append(Value.of(0))
            for i in range(fact("limbs")):
                bounds = fact("least", i, magnitude), fact("most", i, magnitude)
                limb = self.machine.variable(*bounds) if magnitude else Value.of(0)
                self.machine.store(address + size * fact("index", i, lane), Bits.of(limb, 8 * size))
                values[-1] += limb << fact("weight", i)
        return address, values

    def bounded(self, value: Value, least: int, most: int, what: str) -> Value:
        value = self.machine.tightened(value)
        if value.low < least or value.high > most:
            raise ProofError(f"{what} is in [{value.low}, {value.high}], not [{least}, {most}]")
        return value

    def congruent(self, value: Value, expected: Value) -> None:
        if not self.machine.is_multiple(value - expected, self.field.prime):
            raise ProofError("the result is not the expected polynomial modulo p")

    def expect(self, address: int, magnitude: int, expected: list[Value]) -> None:
        """Requires an element of this magnitude, whose first lanes have these values modulo p."""
        fact, size = self.field.fact, self.field.fact("limb_bytes")
        exact = self.machine.signed if fact("is_signed") else self.machine.unsigned
        for lane, wanted in enumerate(expected):
            value = Value.of(0)
            for i in range(fact("limbs")):
                limb = exact(self.machine.load(address + size * fact("index", i, lane), size))
                bounds = fact("least", i, magnitude), fact("most", i, magnitude)
                value += self.bounded(limb, *bounds, f"limb {i}") << fact("weight", i)
            self.congruent(value, wanted)
