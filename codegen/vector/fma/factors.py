"""Factors in doubles, which hold any of the forms exactly."""

from collections.abc import Sequence

from ..limbs import Form, limb
from ..program import Op, Program, Value
from ..wide.factors import Factors
from .columns import Column, doubles
from .fields import Field


def limbs_at(program: Program, field: Field, array: str) -> list[Value]:
    return [program.input(array, field.row(i)) for i in range(field.count)]


class Operand(Factors[Column]):
    ADD, SUB = Op.FADD, Op.FSUB

    @staticmethod
    def load(program: Program, field: Field, array: str, lift: Sequence[int] = ()) -> "Operand":
        """Factors are signed, so they need no lift."""
        return Operand(program, field, limbs_at(program, field, array), Column.zero(program))

    def make(self, form: Form) -> Value:
        """The multipliers have less to do than the adders."""
        return self.multiple(*form.terms[0]) if len(form.terms) == 1 else super().make(form)

    def multiple(self, index: int, times: int) -> Value:
        return self.program.emit(Op.FMUL, self.get(limb(index)), doubles(self.program, times))
