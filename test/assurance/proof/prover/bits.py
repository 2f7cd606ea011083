"""Machine words and memory, as rows of slices of exact integers.

Shifts, masks and shuffles only rearrange slices. A slice is turned into a number, which may cut its
integer, only when arithmetic needs it.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from .algebra import Algebra, ProofError, Value

BITWISE = {"and": operator.and_, "or": operator.or_, "xor": operator.xor}


def runs_of(constant: int, width: int) -> Iterator[re.Match[str]]:
    return re.finditer("0+|1+", f"{constant:0{width}b}"[::-1])


@dataclass(frozen=True, eq=False)
class Mixed:
    """Two unknown words combined bitwise. It may be masked away or undone, but is no number."""

    operation: str
    words: tuple[Bits, Bits]


@dataclass(frozen=True, eq=False)
class Double:
    """The floating-point number digits * 2^exponent."""

    digits: Value
    exponent: int


class Slice(NamedTuple):
    """`width` bits of an integer in two's complement, from bit `start`. None is uninitialised."""

    source: Value | Mixed | Double | int | None
    start: int
    width: int


class Bits:
    """Slices from the least significant up. Neighbours that continue each other are merged."""

    __slots__ = ("constant", "slices", "width")

    def __init__(self, slices: Iterable[Slice]) -> None:
        self.slices: list[Slice] = []
        self.width = 0
        for source, start, width in slices:
            if width == 0:
                continue
            self.width += width
            if isinstance(source, Value) and source.constant is not None:
                source = source.constant
            if isinstance(source, int):
                source, start = source >> start & (1 << width) - 1, 0
            if self.slices:
                below, origin, used = self.slices[-1]
                if isinstance(source, int) and isinstance(below, int):
                    self.slices[-1] = Slice(below | source << used, 0, used + width)
                    continue
                end = origin + used
                in_sign = isinstance(source, Value) and source.size <= min(start, end)
                if source is below and (source is None or start == end or in_sign):
                    self.slices[-1] = Slice(source, origin, used + width)
                    continue
            self.slices.append(Slice(source, start, width))
        only = self.slices[0].source if len(self.slices) == 1 else None
        self.constant = only if isinstance(only, int) else None

    @staticmethod
    @lru_cache(maxsize=4096)
    def of(source: Value | Mixed | Double | int | None, width: int) -> Bits:
        return Bits([Slice(source, 0, width)])

    @staticmethod
    def join(parts: Iterable[Bits]) -> Bits:
        parts = list(parts)
        return parts[0] if len(parts) == 1 else Bits(s for part in parts for s in part.slices)

    def known(self, signed: bool = False) -> int:
        """The value of something that may not depend on the inputs: an address, branch or shift."""
        value = self.constant
        if value is None:
            raise ProofError("an address, a branch or a shift count depends on the inputs")
        return value - (value >> self.width - 1 << self.width if signed else 0)

    def cut(self, start: int, width: int) -> Bits:
        if width == self.width and start == 0:
            return self
        if self.constant is not None and start + width <= self.width:
            return Bits.of(self.constant >> start & (1 << width) - 1, width)
        slices, position = [], 0
        for source, origin, size in self.slices:
            low, high = max(start, position), min(start + width, position + size)
            if low < high:
                slices.append(Slice(source, origin + low - position, high - low))
            position += size
        return Bits(slices)

    def lanes(self, width: int) -> list[Bits]:
        return [self.cut(start, width) for start in range(0, self.width, width)]

    def zero_extended(self, width: int) -> Bits:
        return Bits([*self.slices, Slice(0, 0, width - self.width)])

    def shifted_left(self, count: int) -> Bits:
        return Bits([Slice(0, 0, count), *self.slices]).cut(0, self.width)

    def shifted_right(self, count: int) -> Bits:
        return self.zero_extended(self.width + count).cut(count, self.width)


class Machine(Algebra):
    """Arithmetic on words, and a flat memory."""

    def __init__(self) -> None:
        super().__init__()
        self._bytes: dict[int, tuple[Bits, int]] = {}  # what was stored, and where
        self._free = 1 << 30

    def allocate(self, size: int) -> int:
        address = self._free
        self._free += (size // 64 + 2) * 64
        return address

    def store(self, address: int, bits: Bits) -> None:
        self._bytes |= dict.fromkeys(range(address, address + bits.width // 8), (bits, address))

    def load(self, address: int, size: int) -> Bits:
        parts = []
        for origin, run in groupby(map(self._bytes.get, range(address, address + size))):
            count = len(list(run))
            stored, start = origin or (Bits.of(None, 8 * count), address)
            parts.append(stored.cut(8 * (address - start), 8 * count))
            address += count
        return Bits.join(parts)

    def _encoding(self, number: Double) -> Value:
        """The bits of a positive double, which are linear in it between two powers of two."""
        digits = self.tightened(number.digits)
        length = digits.low.bit_length()
        if digits.low <= 0 or length != digits.high.bit_length() or length > 53:
            raise ProofError("the bits of a double are used, but its exponent is not known")
        return (digits << 53 - length) + Value.of(number.exponent + length + 1021 << 52)

    def _exact(self, piece: Slice, signed: bool) -> Value:
        source, start, width = piece
        if source is None:
            raise ProofError("arithmetic on uninitialised memory")
        if isinstance(source, Mixed):
            raise ProofError("words that are combined bitwise may overlap")
        if isinstance(source, Double):
            source = self._encoding(source)
        value = Value.of(source) if isinstance(source, int) else source
        least = -(1 << width - 1) if signed else 0
        if start == 0 and least <= value.low <= value.high < least + (1 << width):
            return value
        if width == 1 and not signed and value.low < 0 and value.size <= start:
            # The sign of a small number, cut where it starts, so that a chain of borrows adds up.
            return Value.of(0) - self.quotient(value, value.size)
        if signed:
            half = Value.of(1 << width - 1)
            return self.remainder(self.quotient(value, start) + half, width) - half
        through = self.remainder(value, start + width)
        exact = (through - self.remainder(value, start)).divided(start)
        return exact.within(through.low >> start, through.high >> start)

    def _sum(self, bits: Bits, top: Value) -> Value:
        for piece in reversed(bits.slices[:-1]):
            top = (top << piece.width) + self._exact(piece, False)
        return top

    def unsigned(self, bits: Bits) -> Value:
        return self._sum(bits, self._exact(bits.slices[-1], False))

    def signed(self, bits: Bits) -> Value:
        if all(isinstance(piece.source, int) for piece in bits.slices[:-1]):
            return self._sum(bits, self._exact(bits.slices[-1], True))
        return self._exact(Slice(self.unsigned(bits), 0, bits.width), True)

    def congruent(self, bits: Bits) -> Value:
        """Some integer with these low bits. Karatsuba's sums may wrap, if they wrap back."""
        source, start, _ = bits.slices[-1]
        if isinstance(source, Value):
            return self._sum(bits, self.quotient(source, start))
        return self._sum(bits, self._exact(bits.slices[-1], True))

    def sign_extended(self, bits: Bits, width: int) -> Bits:
        source, start, size = bits.slices[-1]
        if isinstance(source, Value) and source.size < start + size:
            return Bits([*bits.slices[:-1], Slice(source, start, size + width - bits.width)])
        return Bits.of(self.signed(bits), width)

    def shifted_right_signed(self, bits: Bits, count: int) -> Bits:
        return self.sign_extended(bits.cut(count, bits.width - count), bits.width)

    def bitwise(self, operation: str, a: Bits, b: Bits) -> Bits:
        """and, or or xor, over each stretch in which both words are one slice."""
        if a.constant is not None and b.constant is not None:
            return Bits.of(BITWISE[operation](a.constant, b.constant), a.width)
        edges = {0}
        for word in (a, b):
            position = 0
            for source, _, width in word.slices:
                if isinstance(source, int):  # a constant is cut into runs of equal bits
                    edges.update(position + run.end() for run in runs_of(source, width))
                position += width
                edges.add(position)
        return Bits.join(
            self._combine(operation, a.cut(low, high - low), b.cut(low, high - low))
            for low, high in pairwise(sorted(edges))
        )

    def _combine(self, operation: str, x: Bits, y: Bits) -> Bits:
        if x.constant is None and y.constant is None:
            if x.slices[0].source is None or y.slices[0].source is None:
                return Bits.of(None, x.width)
            if x.slices == y.slices:
                return Bits.of(0, x.width) if operation == "xor" else x
            for one, other in ((x, y), (y, x)):
                mixed, start, width = one.slices[0]
                if operation == "xor" and isinstance(mixed, Mixed) and mixed.operation == "xor":
                    first, second = (word.cut(start, width) for word in mixed.words)
                    if other.slices in (first.slices, second.slices):
                        return second if other.slices == first.slices else first
            settled = self._settled(x), self._settled(y)
            if settled != (x, y):
                return self.bitwise(operation, *settled)
            return Bits.of(Mixed(operation, (x, y)), x.width)
        if x.constant is not None:
            x, y = y, x
        if x.constant is not None:
            return self.bitwise(operation, x, y)
        # Now y is all zeros or all ones.
        if (y.constant != 0) == (operation == "and"):
            return x
        if operation != "xor":
            return y
        source, start, width = x.slices[0]
        if isinstance(source, Value):
            return Bits([Slice(Value.of(-1) - source, start, width)])
        return Bits.of(Mixed(operation, (x, y)), width)

    def _settled(self, bits: Bits) -> Bits:
        """One slice, as a constant if its bounds allow no other value."""
        if isinstance(bits.slices[0].source, Value):
            value = self.unsigned(bits)
            if value.low == value.high:
                return Bits.of(value.low, bits.width)
        return bits
