"""Exact sums of products, in doubles (Emmart, Zheng and Weems, "Faster modular exponentiation
using double precision floating point arithmetic on the GPU").

A double between 2^(52 + t) and twice that is a multiple of 2^t. So a sum that starts midway, and
moves by less than 2^(51 + t), is rounded to such a multiple at every step. What it took of a
product is its old value less its new one. A fused multiply-add gives the rest exactly, and those
rests have a sum of their own.
"""

import struct
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from ..program import Op, Program, Value
from ..wide import sums

# Every high sum is a multiple of 2^GRID, and stays below 2^(51 + GRID) in size. A low sum has at
# most 12 terms, each below 2^GRID.
GRID = 47


def doubles(program: Program, numbers: float | Sequence[float]) -> Value:
    lanes = numbers if isinstance(numbers, Sequence) else [numbers] * program.target.lanes
    return program.constant(struct.unpack("<4Q", struct.pack("<4d", *lanes)))


def rounder(bits: int) -> float:
    """Adding this rounds to a multiple of 2^bits."""
    return 3.0 * 2.0 ** (51 + bits)


class Sum(sums.Sum):
    ADD: ClassVar = Op.FADD
    SUB: ClassVar = Op.FSUB


@dataclass(frozen=True)
class Column(sums.ProductSum):
    """high - rounder(GRID) + low, or the negative of that. The low sum has its own sign."""

    low: Sum
    high: Value
    negated: bool = False

    @staticmethod
    def zero(program: Program) -> "Column":
        return Column(Sum(program), doubles(program, rounder(GRID)))

    def high_part(self) -> Sum:
        program = self.low.program
        start = Column.zero(program).high
        part = None if self.high is start else program.emit(Op.FSUB, self.high, start)
        return Sum(program, part, self.negated)

    def __add__(self, other: "Column") -> "Column":
        program, part = self.low.program, other.high_part()
        if self.low.value is None or part.value is None:
            return other if self.low.value is None else self
        op = Op.FADD if self.negated == other.negated else Op.FSUB
        return Column(self.low + other.low, program.emit(op, self.high, part.value), self.negated)

    def __sub__(self, other: "Column") -> "Column":
        return self + Column(-other.low, other.high, not other.negated)

    def plus_product(self, x: Value, y: Value) -> "Column":
        """The high sum takes the product in one instruction, or in two that need no copy."""
        program, fused = self.low.program, Op.FNMADD if self.negated else Op.FMADD
        if len(program.anchors) % 6 < program.tuning.fused:
            high = program.anchor(program.emit(fused, x, y, self.high))
        else:
            product = program.anchor(program.emit(Op.FMUL, x, y))
            high = program.emit(Op.FSUB if self.negated else Op.FADD, self.high, product)
        rest = program.emit(fused, x, y, program.emit(Op.FSUB, self.high, high))
        return replace(self, low=self.low + Sum(program, rest, self.negated), high=high)
