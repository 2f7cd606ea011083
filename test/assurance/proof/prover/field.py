"""A field header as the prover sees it: compiled, with the layout and bounds that it states."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from . import doubles
from .algebra import ProofError, Value
from .bits import Bits
from .run import BUFFER, Run, compiled
from .x86 import Library


class Field:
    def __init__(self, header: Path, flags: list[str], library: Library | None) -> None:
        self.module = compiled("field.c", [*flags, "-include", str(header)])
        self.library = library
        self.fact = cache(self._fact)
        self.lanes, self.radix = self.fact("lanes"), self.fact("radix")
        folds = (self.fact("fold", i) << self.radix * i for i in range(self.fact("words")))
        self.prime: int = (1 << self.fact("bits")) - sum(folds)
        self.factor = Value.of(1 << self.fact("montgomery_bits"))
        self.over_factor = Value.of(pow(self.factor.low, -1, self.prime))

    def product(self, x: Value, y: Value) -> Value:
        """What the kernels must give for x y, modulo p: that over the Montgomery factor."""
        return x * self.over_factor * y

    def _fact(self, name: str, i: int = 0, j: int = 0) -> int:
        result = Run(self.module).invoke(f"fact_{name}", Bits.of(i, 32), Bits.of(j, 32))
        return result.known(signed=name not in ("least", "most") or bool(self.fact("is_signed")))

    def prove(self, claim: Callable[[FieldRun], None]) -> None:
        """Tries a claim outright, and then by cases on the last carry put in a register."""
        run = FieldRun(self)
        try:
            claim(run)
        except ProofError:
            if run.choices == 0:
                raise
            for case in (0, 1):
                claim(FieldRun(self, (run.choices, case)))


class FieldRun(Run):
    def __init__(self, field: Field, case: tuple[int, int] = (0, 0)) -> None:
        super().__init__(field.module, field.library, case)
        self.field = field

    def call(self, name: str, *arguments: int | Bits, output: int | None = None) -> int:
        """Calls an entry of the harness, and gives the address of its output."""
        output = output or self.buffer()
        self.invoke(f"prove_{name}", output, *arguments)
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
                word = doubles.of(limb) if fact("is_double") else Bits.of(limb, 8 * size)
                self.machine.store(address + size * fact("index", i, lane), word)
                values[-1] += limb << fact("weight", i)
        return address, values

    def expect(self, address: int, magnitude: int, expected: list[Value]) -> None:
        """Requires an element of this magnitude, whose first lanes have these values modulo p."""
        fact, size = self.field.fact, self.field.fact("limb_bytes")
        exact: Callable[[Bits], Value] = partial(doubles.whole, self.machine)
        if not fact("is_double"):
            exact = self.machine.signed if fact("is_signed") else self.machine.unsigned
        for lane, wanted in enumerate(expected):
            value = Value.of(0)
            for i in range(fact("limbs")):
                limb = exact(self.machine.load(address + size * fact("index", i, lane), size))
                bounds = fact("least", i, magnitude), fact("most", i, magnitude)
                value += self.bounded(limb, *bounds, f"limb {i}") << fact("weight", i)
            self.congruent(value, wanted, self.field.prime)
