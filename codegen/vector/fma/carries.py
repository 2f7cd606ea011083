"""Carries, which every limb gives to the next at the same time."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..program import Op, Program, Value
from .columns import Column, Sum, doubles, rounder
from .fields import Field


@dataclass(frozen=True)
class _Move:
    """A lane takes a multiple of some lane of some vector."""

    lane: int
    source: int
    source_lane: int
    factor: float


@dataclass(frozen=True)
class Layout:
    """Vectors, by the limb in each of their lanes. A lane with no limb holds any whole number."""

    program: Program
    field: Field
    vectors: Sequence[Sequence[int | None]]

    @staticmethod
    def of_rows(program: Program, field: Field) -> "Layout":
        return Layout(program, field, [row * program.target.lanes for row in field.rows])

    def _moves(self, vector: Sequence[int | None]) -> list[list[_Move]]:
        """What a vector is given, in sets that each take one shuffle, or none."""
        field, sets = self.field, list[list[_Move]]()
        givers = [(i + 1, i, 1) for i in range(field.count - 1)]
        givers += [(target, field.count - 1, times) for target, times in field.folds]
        for target, giver, times in givers:
            source, lanes = next((i, x) for i, x in enumerate(self.vectors) if giver in x)
            for lane in (lane for lane, limb in enumerate(vector) if limb == target):
                origin = lane if lanes[lane] == giver else lanes.index(giver)
                move = _Move(lane, source, origin, times * 2.0 ** -field.widths[giver])
                free = (x for x in sets if all(_together(move, other) for other in x))
                chosen: list[_Move] = next(free, [])
                sets += [] if chosen else [chosen]
                chosen.append(move)
        return sets

    def _moved_up(self, kept: Sequence[Sum], given: Sequence[Sum]) -> list[Sum]:
        """Adds to each limb what the one below gives. The top limb's goes round."""
        program, lanes, totals = self.program, range(self.program.target.lanes), []
        for vector, total in zip(self.vectors, kept, strict=True):
            for moves in self._moves(vector):
                sources = {move.source_lane: given[move.source] for move in moves}
                first = given[moves[0].source]
                parts = [sources.get(lane, first) for lane in lanes]
                assert first.value and total.value
                assert all(part.negated == first.negated for part in parts)
                value = program.by_lane([part.value or first.value for part in parts])
                order = {move.lane: move.source_lane for move in moves}
                if any(lane != origin for lane, origin in order.items()):
                    value = program.permute(value, [order.get(lane, lane) for lane in lanes])
                factors = {move.lane: move.factor * (-1) ** first.negated for move in moves}
                scale = doubles(program, [factors.get(lane, 0.0) for lane in lanes])
                op = Op.FMSUB if total.negated else Op.FMADD
                total = Sum(program, program.emit(op, value, scale, total.value))
            totals.append(total)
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


def _together(a: _Move, b: _Move) -> bool:
    return a.lane != b.lane and (a.source_lane != b.source_lane or a.source == b.source)
