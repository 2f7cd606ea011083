"""The kernels that multiply."""

from collections.abc import Callable
from functools import partial

from ..limbs import Limbs
from ..program import Op, Program, Value
from ..target import FMA
from ..wide import products
from ..wide.digits import anchored
from ..wide.factors import Loader
from .carries import Layout
from .columns import Column, doubles
from .convert import as_double
from .factors import Operand
from .fields import Field

Method = Callable[[Limbs, Loader[Column]], list[Column]]


def _sums(layout: Layout, method: Method) -> list[Value]:
    columns = method(layout.field, partial(Operand.load, layout.program, layout.field))
    return layout.merged([columns[limb] for (limb,) in layout.field.rows])


def mul(field: Field) -> Program:
    program = Program(FMA, field.name, "mul", ("r", "a", "b"), "r = a b, up to the headroom.")
    layout = Layout.of_rows(program, field)
    return layout.store(layout.carried(_sums(layout, products.product)))


def sqr(field: Field) -> Program:
    program = Program(FMA, field.name, "sqr", ("r", "a"), "r = a^2, up to the headroom.")
    layout = Layout.of_rows(program, field)
    return layout.store(layout.carried(_sums(layout, products.square)))


def sqr_twice_last(field: Field) -> Program:
    summary = "As sqr, but lane 3 gets twice its square."
    program = Program(FMA, field.name, "sqr_twice_last", ("r", "a"), summary)
    layout, times = Layout.of_rows(program, field), doubles(program, [1, 1, 1, 2])
    doubled = [program.emit(Op.FMUL, x, times) for x in _sums(layout, products.square)]
    return layout.store(layout.carried(doubled))


def mul_small(field: Field) -> Program:
    summary = "r = a c, where a has up to the headroom and the one vector c is below 2^20."
    program = Program(FMA, field.name, "mul_small", ("r", "a", "c"), summary)
    layout, c = Layout.of_rows(program, field), as_double(program, program.input("c", 0))
    rows = [program.input("a", i) for i in range(field.count)]
    return anchored(layout.store(layout.carried(rows, c)))
