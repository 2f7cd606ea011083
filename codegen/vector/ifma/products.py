"""The kernels that multiply."""

from functools import partial

from ..limbs import limb
from ..program import Op, Program
from ..target import IFMA4, Target
from ..wide import products
from ..wide.fields import Wide
from ..wide.sums import Sum
from . import montgomery
from .columns import merged, store_carried
from .factors import Operand
from .fields import P384


def mul(target: Target, field: Wide) -> Program:
    program = Program(target, field.name, "mul", ("r", "a", "b"), "r = a b, up to the headroom.")
    if field is P384:
        return store_carried(program, field, montgomery.product(program, field))
    columns = products.product(field, partial(Operand.load, program, field))
    return store_carried(program, field, merged(field, columns))


def _square(program: Program, field: Wide) -> list[Sum]:
    if field is P384:
        return montgomery.square(program, field)
    return merged(field, products.square(field, partial(Operand.load, program, field)))


def sqr(target: Target, field: Wide) -> Program:
    program = Program(target, field.name, "sqr", ("r", "a"), "r = a^2, up to the headroom.")
    return store_carried(program, field, _square(program, field))


def sqr_twice_last(field: Wide) -> Program:
    """An Edwards doubling wants 2 Z^2 at magnitude 1, and here that costs less than a carry."""
    summary = "As sqr, but lane 3 gets twice its square."
    program = Program(IFMA4, field.name, "sqr_twice_last", ("r", "a"), summary)
    counts = program.constant([0, 0, 0, 1])
    doubled = [program.emit(Op.LEFT_EACH, x.plain(), counts) for x in _square(program, field)]
    return store_carried(program, field, [Sum(program, value) for value in doubled])


def mul_small(target: Target, field: Wide) -> Program:
    summary = "r = a c, where a has up to the headroom and the one vector c is below 2^20."
    program = Program(target, field.name, "mul_small", ("r", "a", "c"), summary)
    a, c = Operand.load(program, field, "a"), program.input("c", 0)
    columns = [a.zero.plus_product(a.get(limb(i)), c) for i in range(field.count)]
    return store_carried(program, field, merged(field, columns))
