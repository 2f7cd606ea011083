"""The columns of a product, and the carries that turn them into limbs.

A column is two sums, of the low and of the high 52 bits of its products. The high sum is shifted
into the next column, and then every column gives its carry to the next at the same time.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..program import Op, Program, Value
from ..wide.fields import Wide
from ..wide.sums import ProductSum, Sum
from .fields import FACTOR_BITS


@dataclass(frozen=True)
class Column(ProductSum):
    """low + 2^52 high."""

    low: Sum
    high: Sum

    @staticmethod
    def zero(program: Program) -> "Column":
        return Column(Sum(program), Sum(program))

    def __add__(self, other: "Column") -> "Column":
        return Column(self.low + other.low, self.high + other.high)

    def __sub__(self, other: "Column") -> "Column":
        return Column(self.low - other.low, self.high - other.high)

    def plus_product(self, x: Value, y: Value) -> "Column":
        program = self.low.program
        high = program.anchor(program.emit(Op.MUL_HIGH, self.high.plain(), x, y))
        low = program.anchor(program.emit(Op.MUL_LOW, self.low.plain(), x, y))
        return Column(Sum(program, low), Sum(program, high))


def signed_bits(number: int) -> Iterator[tuple[int, bool]]:
    """The fewest powers of two that make up a number: each exponent, and whether it is minus."""
    bit = 0
    while number:
        if number & 1:
            yield bit, number & 3 == 3
            number += 1 if number & 3 == 3 else -1
        number, bit = number >> 1, bit + 1


def _moved_up(field: Wide, kept: list[Sum], given: list[Sum], shifts: Sequence[int]) -> list[Sum]:
    """Adds to each limb what the one below gives, shifted left. The top limb's goes round."""
    sums = [kept[0], *(x + (y << n) for x, y, n in zip(kept[1:], given, shifts, strict=False))]
    for target, times in field.folds:
        first, *rest = (
            (-given[-1] if minus else given[-1]) << shifts[-1] + bit
            for bit, minus in signed_bits(times)
        )
        sums[target] += first
        sums[target] += sum(rest, Sum(first.program))
    return sums


def merged(field: Wide, columns: Sequence[Column]) -> list[Sum]:
    shifts = [FACTOR_BITS - width for width in field.widths]
    return _moved_up(field, [x.low for x in columns], [x.high for x in columns], shifts)


def store_carried(program: Program, field: Wide, sums: Sequence[Sum]) -> Program:
    kept, given = [], []
    for total, width in zip(sums, field.widths, strict=True):
        mask = program.constant((1 << width) - 1)
        given.append(Sum(program, program.emit(Op.RIGHT_SIGNED, total.plain(), number=width)))
        kept.append(Sum(program, program.emit(Op.AND, total.plain(), mask)))
    for index, total in enumerate(_moved_up(field, kept, given, [0] * field.count)):
        program.store(index, total.plain())
    return program
