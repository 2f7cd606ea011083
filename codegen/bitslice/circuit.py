"""Straight-line AND/XOR circuits that multiply two binary polynomials."""

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from itertools import zip_longest
from typing import NamedTuple

Wire = int
"""A wire's name is its value on 128 fixed random inputs, so equal wires are built only once."""

Poly = list[Wire]
"""Coefficients, lowest first. The wire 0 is the constant zero."""


class Op(Enum):
    AND = "&"
    XOR = "^"


class Gate(NamedTuple):
    op: Op
    left: Wire
    right: Wire


class WrongCircuitError(Exception):
    """A circuit does not compute the product of its inputs."""


def shift(poly: Poly, places: int) -> Poly:
    """Multiply by t^places, which takes no gate."""
    return [0] * places + poly


class Builder:
    """Collects gates, leaving out any whose value is zero or is already on a wire."""

    def __init__(self, size: int) -> None:
        source = random.Random(size)
        self.f = [source.getrandbits(128) for _ in range(size)]
        self.g = [source.getrandbits(128) for _ in range(size)]
        self.gates: dict[Wire, Gate] = {}
        self._known = {0, *self.f, *self.g}

    def _gate(self, value: Wire, gate: Gate) -> Wire:
        if value not in self._known:
            self._known.add(value)
            self.gates[value] = gate
        return value

    def and_(self, a: Wire, b: Wire) -> Wire:
        return self._gate(a & b, Gate(Op.AND, a, b))

    def xor(self, a: Wire, b: Wire) -> Wire:
        return self._gate(a ^ b, Gate(Op.XOR, a, b))

    def add(self, first: Poly, *others: Poly) -> Poly:
        """Sum polynomials from left to right."""
        for other in others:
            first = [self.xor(a, b) for a, b in zip_longest(first, other, fillvalue=0)]
        return first


@dataclass(frozen=True)
class Circuit:
    """`product` = `f` * `g`. The gates are in an order in which they can run."""

    f: Poly
    g: Poly
    gates: dict[Wire, Gate]
    product: Poly

    @classmethod
    def build(cls, size: int, multiply: Callable[[Builder, Poly, Poly], Poly]) -> "Circuit":
        """Trace `multiply`, and keep the gates that the product depends on."""
        builder = Builder(size)
        product = multiply(builder, builder.f, builder.g)[: 2 * size - 1]
        needed = set(product)
        for wire, gate in reversed(builder.gates.items()):
            if wire in needed:
                needed.update((gate.left, gate.right))
        gates = {wire: gate for wire, gate in builder.gates.items() if wire in needed}
        return cls(builder.f, builder.g, gates, product)

    def linear_in(self, inputs: Iterable[Wire]) -> set[Wire]:
        """The wires that are sums of `inputs` alone."""
        wires = set(inputs)
        for wire, gate in self.gates.items():
            if gate.op is Op.XOR and gate.left in wires and gate.right in wires:
                wires.add(wire)
        return wires

    def verify(self) -> None:
        """Prove the circuit right for every input, without relying on the wires' names.

        A circuit that only multiplies a sum of f's bits by a sum of g's, and adds such products,
        is bilinear. So it is right if it is right on each pair (t^i, t^j). All the pairs run at
        once, as bit i * size + j of an integer.
        """
        size = len(self.f)
        of_f, of_g = self.linear_in(self.f), self.linear_in(self.g)
        row = (1 << size) - 1
        column = sum(1 << (i * size) for i in range(size))
        values = {wire: row << (i * size) for i, wire in enumerate(self.f)}
        values |= {wire: column << j for j, wire in enumerate(self.g)}
        last_use = {source: wire for wire, gate in self.gates.items() for source in gate[1:]}
        last_use |= dict.fromkeys(self.product, 0)

        for wire, (op, left, right) in self.gates.items():
            if op is Op.AND:
                bilinear = left in of_f and right in of_g
                values[wire] = values[left] & values[right]
            else:
                bilinear = (left in of_f, left in of_g) == (right in of_f, right in of_g)
                values[wire] = values[left] ^ values[right]
            if not bilinear:
                raise WrongCircuitError(f"the {size}-bit circuit is not bilinear")
            for source in (left, right):
                if last_use[source] == wire:
                    del values[source]

        for k, wire in zip_longest(range(2 * size - 1), self.product, fillvalue=0):
            pairs = sum(1 << (i * size + k - i) for i in range(size) if 0 <= k - i < size)
            if wire in of_f or wire in of_g or values.get(wire) != pairs:
                raise WrongCircuitError(f"coefficient {k} of the {size}-bit product is wrong")
