"""Machine words and memory, as rows of slices of exact integers.

Shifts, masks and shuffles only rearrange slices. A slice is turned into a number, which may cut its
integer, only when arithmetic needs it.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from .algebra import Algebra, ProofError, Value


class Slice(NamedTuple):
    """`width` bits of an integer in two's complement, from bit `start`. None is uninitialised."""

    source: Value | int | None
    start: int
    width: int


class Bits:
    """Slices from the least significant up. Neighbours that continue each other are merged."""

    __slots__ = ("slices", "width")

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
                if source is below and (source is None or start == origin + used):
                    self.slices[-1] = Slice(source, origin, used + width)
                    continue
            self.slices.append(Slice(source, start, width))

    @staticmethod
    def of(source: Value | int | None, width: int) -> Bits:
        return Bits([Slice(source, 0, width)])

    @staticmethod
    def join(parts: Iterable[Bits]) -> Bits:
        return Bits(piece for part in parts for piece in part.slices)

    @property
    def constant(self) -> int | None:
        source = self.slices[0].source if len(self.slices) == 1 else None
        return source if isinstance(source, int) else None

    def known(self, signed: bool = False) -> int:
        """The value of something that may not depend on the inputs: an address, branch or shift."""
        value = self.constant
        if value is None:
            raise ProofError("an address, a branch or a shift count depends on the inputs")
        return value - (value >> self.width - 1 << self.width if signed else 0)

    def cut(self, start: int, width: int) -> Bits:
        if width == self.width and start == 0:
            return self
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
        self._bytes: dict[int, tuple[Bits, int]] = {}
        self._free = 1 << 30

    def allocate(self, size: int) -> int:
        address = self._free
        self._free += (size // 64 + 2) * 64
        return address

    def store(self, address: int, bits: Bits) -> None:
        for i in range(bits.width // 8):
            self._bytes[address + i] = bits, i

    def load(self, address: int, size: int) -> Bits:
        runs: list[tuple[Bits | None, int, int]] = []
        for position in range(address, address + size):
            stored, index = self._bytes.get(position, (None, 0))
            if runs and runs[-1][0] is stored and sum(runs[-1][1:]) == index:
                runs[-1] = stored, runs[-1][1], runs[-1][2] + 1
            else:
                runs.append((stored, index, 1))
        parts = [b.cut(8 * i, 8 * n) if b else Bits.of(None, 8 * n) for b, i, n in runs]
        return parts[0] if len(parts) == 1 else Bits.join(parts)

    def _exact(self, piece: Slice, signed: bool) -> Value:
        source, start, width = piece
        if source is None:
            raise ProofError("arithmetic on uninitialised memory")
        value = Value.of(source) if isinstance(source, int) else source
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
        return Bits.of(self.signed(bits), width)

    def shifted_right_signed(self, bits: Bits, count: int) -> Bits:
        return self.sign_extended(bits.cut(count, bits.width - count), bits.width)

    def bitwise_and(self, a: Bits, b: Bits) -> Bits:
        if a.constant is not None:
            a, b = b, a
        parts, position = [], 0
        for bit, run in groupby(reversed(f"{b.known():0{b.width}b}")):
            size = len(list(run))
            parts.append(a.cut(position, size) if bit == "1" else Bits.of(0, size))
            position += size
        return Bits.join(parts)

    def overlay(self, a: Bits, b: Bits) -> Bits:
        """a | b, which is also a ^ b, for words that provably have no set bit in common."""
        edges = {edge for x in (a, b) for edge in accumulate(s.width for s in x.slices)}
        parts = []
        for low, high in pairwise(sorted({0, *edges})):
            x, y = a.cut(low, high - low), b.cut(low, high - low)
            if x.constant == 0 or (y.constant != 0 and self.unsigned(x).high == 0):
                parts.append(y)
            elif y.constant == 0 or self.unsigned(y).high == 0:
                parts.append(x)
            else:
                raise ProofError("words that are combined bitwise may overlap")
        return Bits.join(parts)
