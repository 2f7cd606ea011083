"""The carry of a sum, and the ways between limbs and the packed form that backends share."""

from ..program import Op, Program, Value
from ..target import FMA
from ..wide.digits import anchored, cut_digits, store_packed
from .carries import Layout
from .columns import doubles, rounder
from .factors import limbs_at
from .fields import Field


def as_double(program: Program, number: Value) -> Value:
    """An integer in [0, 2^52), by way of the double whose fraction it is."""
    power = doubles(program, 2.0**52)
    return program.emit(Op.FSUB, program.emit(Op.OR, number, power), power)


def _as_integer(program: Program, number: Value) -> Value:
    """A whole number below 2^51 in size."""
    start = doubles(program, rounder(0))
    return program.emit(Op.SUB64, program.emit(Op.FADD, number, start), start)


def _digit_rows(program: Program, field: Field) -> list[Value]:
    limbs = cut_digits(program, field)
    return [as_double(program, limbs[limb].plain()) for (limb,) in field.rows]


def carry(field: Field) -> Program:
    program = Program(FMA, field.name, "carry", ("r", "a"), "r = a, from any magnitude to 1.")
    layout, rows = Layout.of_rows(program, field), range(field.count)
    return anchored(layout.store(layout.carried([program.input("a", i) for i in rows])))


def split(field: Field) -> Program:
    summary = "r = the packed digits w, at magnitude 2."
    program = Program(FMA, field.name, "split", ("r", "w"), summary)
    return anchored(Layout.of_rows(program, field).store(_digit_rows(program, field)))


def unpack(field: Field) -> Program:
    summary = "r = the packed digits w, at magnitude 1."
    program = Program(FMA, field.name, "unpack", ("r", "w"), summary)
    layout = Layout.of_rows(program, field)
    return anchored(layout.store(layout.carried(_digit_rows(program, field))))


def pack(field: Field) -> Program:
    summary = "w = a, of any magnitude, as signed words below 2^61."
    program = Program(FMA, field.name, "pack", ("w", "a"), summary)
    limbs = [_as_integer(program, limb) for limb in limbs_at(program, field, "a")]
    return store_packed(program, field, limbs)
