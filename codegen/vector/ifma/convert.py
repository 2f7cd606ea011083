"""The carry of a sum, and the ways between limbs and the packed form that backends share."""

from ..program import Op, Program
from ..target import Target
from ..wide.digits import anchored, cut_digits, masked, store_packed
from ..wide.fields import Wide
from ..wide.sums import Sum
from .columns import store_carried
from .fields import P384


def carry(target: Target, field: Wide) -> Program:
    program = Program(target, field.name, "carry", ("r", "a"), "r = a, from any magnitude to 1.")
    limbs = [Sum(program, program.emit(Op.LOAD, program.input("a", i))) for i in range(field.count)]
    return anchored(store_carried(program, field, limbs))


def unpack(target: Target, field: Wide) -> Program:
    summary = "r = the packed digits w, at magnitude 1."
    program = Program(target, field.name, "unpack", ("r", "w"), summary)
    limbs = cut_digits(program, field)
    if field is P384:
        # The bits below the first weight, times 1 + p = 2^32 - 2^96 - 2^128 + 2^384.
        low = masked(program, program.input("w", 0), field.weights[0])
        for index, exponent, part in ((0, 32, low), (1, 96, -low), (2, 128, -low), (7, 384, low)):
            limbs[index] += part << exponent - field.weights[index]
    for index, total in enumerate(limbs):
        program.store(index, total.plain())
    return anchored(program)


def pack(target: Target, field: Wide) -> Program:
    summary = "w = a, of any magnitude, as signed words below 2^61."
    program = Program(target, field.name, "pack", ("w", "a"), summary)
    return store_packed(program, field, [program.input("a", i) for i in range(field.count)])
