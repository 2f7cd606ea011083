"""The ways between integer limbs and the packed form that backends share."""

from collections.abc import Sequence
from functools import partial, reduce

from ..limbs import CAPACITY, Limbs
from ..program import Op, Program, Value
from .sums import Sum


def anchored(program: Program) -> Program:
    """For a program with no products to set its order."""
    program.anchors += [value for value in program.values if value.op is Op.STORE]
    return program


def masked(program: Program, value: Value, bits: int) -> Sum:
    return Sum(program, program.emit(Op.AND, value, program.constant((1 << bits) - 1)))


def cut_digits(program: Program, field: Limbs) -> list[Sum]:
    """Each limb's bits of the packed digits at the argument w."""
    limbs = []
    for weight, width in zip(field.weights, field.widths, strict=True):
        words = range(weight // field.radix, (weight + width - 1) // field.radix + 1)
        parts = [program.shift(program.input("w", i), i * field.radix - weight) for i in words]
        limbs.append(masked(program, reduce(partial(program.emit, Op.OR), parts), width))
    return limbs


def _shifted_right_signed(program: Program, value: Value, bits: int) -> Value:
    if program.target.evex:
        return program.emit(Op.RIGHT_SIGNED, value, number=bits)
    raised = program.emit(Op.ADD64, value, program.constant(1 << 62))
    return program.emit(Op.SUB64, program.shift(raised, -bits), program.constant(1 << 62 - bits))


def store_packed(program: Program, field: Limbs, limbs: Sequence[Value]) -> Program:
    """Signed words below 2^61, from limbs of any magnitude."""
    words = [Sum(program)] * field.words
    for index, (weight, value) in enumerate(zip(field.weights, limbs, strict=True)):
        word, offset = divmod(weight, field.radix)
        if CAPACITY * field.bound(index) << offset < 1 << 60:
            words[word] += Sum(program, value) << offset
        else:
            room = field.radix - offset
            words[word] += masked(program, value, room) << offset
            words[word + 1] += Sum(program, _shifted_right_signed(program, value, room))
    for index, total in enumerate(words):
        program.store(index, total.plain())
    return anchored(program)
