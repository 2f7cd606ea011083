"""Carries, which every limb gives to the next at the same time."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..program import Op, Program, Value
from .columns import Column, Sum, doubles, rounder
from .fields import Field


@dataclass(frozen=True)
class Layout:
    """Vectors, by the limb in each of their lanes. A lane with no limb holds any whole number."""

    program: Program
    field: Field
    vectors: Sequence[Sequence[int | None]]

    @staticmethod
    def of_rows(program: Program, field: Field) -> "Layout":
        return Layout(program, field, [row * program.target.lanes for row in field.rows])

    def _moved_up(self, kept: Sequence[Sum], given: Sequence[Sum]) -> list[Sum]:
        """Adds to each limb what the one below gives. The top limb's goes round to the first."""
        program, field, lanes = self.program, self.field, range(self.program.target.lanes)
        ((first, wrap),) = field.folds
        totals = []
        for vector, total in zip(self.vectors, kept, strict=True):
            # The givers lie in different lanes, so a blend and one permutation fetch them all.
            parts: dict[int, Sum] = {}
            order, factors = list(lanes), [0.0] * len(lanes)
            for limb, lane in sorted((x, i) for i, x in enumerate(vector) if x is not None):
                giver = (limb - 1) % field.count
                source, held = next((i, x) for i, x in enumerate(self.vectors) if giver in x)
                order[lane] = lane if held[lane] == giver else held.index(giver)
                assert order[lane] not in parts
                parts[order[lane]] = part = given[source]
                times = (wrap if limb == first else 1) * (-1) ** part.negated
                factors[lane] = times * 2.0 ** -field.widths[giver]
            values = [parts.get(lane, part).value for lane in lanes]
            value = program.by_lane([x for x in values if x is not None])
            if order != list(lanes):
                value = program.permute(value, order)
            assert total.value is not None
            op = Op.FMSUB if total.negated else Op.FMADD
            scale = doubles(program, factors)
            totals.append(Sum(program, program.emit(op, value, scale, total.value)))
        return totals

    def merged(self, columns: Sequence[Column]) -> list[Value]:
        """Each low sum, with the high sum from below. That is exact while it is below 2^53."""
        totals = self._moved_up([x.low for x in columns], [x.high_part() for x in columns])
        return [total.plain() for total in totals]

    def carried(self, values: Sequence[Value], times: Value | None = None) -> list[Value]:
        """Limbs of magnitude 1, from numbers or from their multiples."""
        program, widths, kept, given = self.program, self.field.widths, [], []
        for vector, value in zip(self.vectors, values, strict=True):
            start = doubles(program, [rounder(widths[limb or 0]) for limb in vector])
            factors = (value,) if times is None else (value, times)
            add, sub = (Op.FADD, Op.FSUB) if times is None else (Op.FMADD, Op.FMSUB)
            high = program.emit(Op.FSUB, program.emit(add, *factors, start), start)
            given.append(Sum(program, high))
            kept.append(Sum(program, program.emit(sub, *factors, high)))
        return [total.plain() for total in self._moved_up(kept, given)]

    def store(self, limbs: Sequence[Value], offset: int = 0) -> Program:
        for index, value in enumerate(limbs):
            self.program.store(offset + index, value)
        return self.program
