"""Factors of 52 bits.

A multiplication takes its factors as unsigned, and silently drops any higher bit. So a multiple of
p is added to the signed limbs, and a form that might then leave [0, 2^52) is refused.
"""

from collections.abc import Sequence

from ..limbs import Form, limb
from ..program import Op, Program, Value
from ..wide.factors import Factors
from ..wide.fields import Wide
from .columns import Column
from .fields import FACTOR_BITS


def multiple_of_p(field: Wide, sizes: Sequence[int]) -> list[int]:
    """Limbs close to sizes[i] 2^widths[i]. Each gives back the carry from below."""
    limbs = [size << width for size, width in zip(sizes, field.widths, strict=True)]
    for i, size in enumerate(sizes[:-1]):
        limbs[i + 1] -= size
    for target, times in field.folds:
        limbs[target] -= times * sizes[-1]
    return limbs


class Operand(Factors[Column]):
    """A limb with more `lift` gets more of the bias, so that a difference is positive too."""

    ADD, SUB = Op.ADD64, Op.SUB64

    def __init__(
        self, program: Program, field: Wide, limbs: list[Value], lift: Sequence[int] = ()
    ) -> None:
        sizes = [(field.headroom + 1) * times for times in lift or [1] * field.count]
        self.bias = multiple_of_p(field, sizes)
        biased = [
            program.emit(Op.ADD64, value, program.constant(bias))
            for value, bias in zip(limbs, self.bias, strict=True)
        ]
        super().__init__(program, field, biased, Column.zero(program))

    @staticmethod
    def load(program: Program, field: Wide, array: str, lift: Sequence[int] = ()) -> "Operand":
        return Operand(program, field, [program.input(array, i) for i in range(field.count)], lift)

    def get(self, form: Form) -> Value:
        middle = sum(times * self.bias[i] for i, times in form.terms)
        size = self.field.headroom * sum(abs(k) * self.field.bound(i) for i, k in form.terms)
        if not size <= middle < (1 << FACTOR_BITS) - size:
            raise OverflowError(f"{self.program.name}: {form} does not fit {FACTOR_BITS} bits")
        return super().get(form)

    def multiple(self, index: int, times: int) -> Value:
        program = self.program
        if times.bit_count() == 1:
            return program.shift(self.get(limb(index)), times.bit_length() - 1)
        if times % 2 == 0:
            return program.shift(self.get(times // 2 * limb(index)), 1)
        zero, factor = program.constant(0), program.constant(times)
        return program.emit(Op.MUL_LOW, zero, self.get(limb(index)), factor)
