"""P-384's prime, in Montgomery form with the factor 2^392: fourteen limbs of 28 bits.

p = 2^384 - 2^128 - 2^96 + 2^32 - 1 is -1 modulo 2^28. So the multiple of p that clears a column is
that column's low bits, and adding it takes shifts alone. Columns are biased as in `columns`.

At magnitude 1 a limb is at most 2^27 + 2^21 in size and the top one 2^22, so a number is within
4.01 * 2^384. With factors of magnitude 6, a column's products come to less than 484 * 2^54, and the
reduction adds less than 2^49, so it stays below 2^63. The result is within
(24.1 * 2^384)^2 / 2^392 + p < 3.3 * 2^384. A difference or double of limbs is below 2^31.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial

from ...curves import F384
from ..kernels import Kernels
from ..limbs import Form, limb
from ..program import Lanes, Op, Program, Value
from ..target import AVX2
from . import convert
from .columns import Sum, multiply, multiply_forms
from .factors import Operand
from .fields import LANES, Field
from .products import square_column

WIDTH, COUNT = 28, 14
TOP, MASK = COUNT - 1, (1 << WIDTH) - 1


class _Field(Field):
    def bound(self, limb: int) -> int:
        """The slack holds what `carry` folds from the top, which is up to 28 * 2^16."""
        return 1 << 22 if limb == TOP else self.half(limb) + (1 << 21)

    @cached_property
    def rows(self) -> tuple[tuple[int, int], ...]:
        """Limbs i and i + 7 lie alike, so that one subtraction of rows serves two such pairs."""
        return ((0, 1), (2, 3), (4, 5), (7, 8), (9, 10), (11, 12), (6, 13))


FIELD = _Field(
    name="p384",
    bits=F384.bits,
    radix=F384.radix,
    weights=tuple(WIDTH * i for i in range(COUNT)),
    folds=((0, 1), (1, -(1 << 4)), (3, 1 << 12), (4, 1 << 16)),
    first=4,
    levels=1,
    headroom=6,
)
LIMBS = [limb(i) for i in range(COUNT)]

# From forms x, an index k and a sum: the sum plus coefficient k of (x of a) times (x of b).
Coefficient = Callable[[Sequence[Form], int, Sum], Sum]


def _bias(column: int, lowest: int = 0) -> Lanes:
    """The columns from COUNT up are the result. Those below are cleared, and need no rounding."""
    carried = 0 if column in (lowest, COUNT + FIELD.first) else 1 << 63 - WIDTH
    return ((1 << 63) - carried + (FIELD.half(0) if column >= COUNT else 0),) * LANES


def _times(program: Program, value: Value, constant: int) -> Sum:
    return Sum(program, program.emit(Op.MUL, value, program.constant(constant)))


def _start(program: Program, column: int) -> Sum:
    return Sum.of_bias(program, _bias(column))


def _store(program: Program, columns: Sequence[Value]) -> Program:
    """Carries the result's columns, and stores the rows. The top limb keeps all that it gets.

    The lowest columns are the last that a reduction finishes. So one chain starts above them, and
    another runs through them and two steps into the first, where it leaves less than 2^8.
    """
    sums = dict(enumerate(columns))
    first, second = FIELD.first, FIELD.first + 1
    for i in (*range(first, TOP), *range(second)):
        out = program.shift(sums[i], -WIDTH)
        sums[i + 1] = program.emit(Op.ADD64, sums[i + 1], out) if i + 1 in sums else out
        if i == second:
            for cut in (first, second):
                sums[cut] = program.emit(Op.AND, sums[cut], program.constant(MASK))

    masks = [(1 << 32) - 1 if i in (second, TOP) else MASK for i in range(COUNT)]
    biases = [*map(FIELD.half, range(TOP)), 0]
    biases[second] += 1 << 63 - 2 * WIDTH
    for index, (low, high) in enumerate(FIELD.rows):
        row = program.halves(sums[low], program.emit(Op.LOW, sums[high]))
        row = program.emit(Op.AND, row, program.constant(masks[low] | masks[high] << 32))
        bias = program.constant(biases[low] | biases[high] << 32)
        program.store(index, program.emit(Op.SUB32, row, bias))
    return program


def _reduce(program: Program, products: Sequence[Sum]) -> Program:
    """Adds q p, where digit q[k] clears column k, and stores the upper columns.

    Beside its carry, column k gets 2^4 q[k - 1] - 2^12 (q[k - 3] + 2^4 q[k - 4]) + 2^20 q[k - 13].
    """
    q: list[Value] = []
    columns: list[Value] = []

    def digit(k: int, bits: int = 0) -> Sum:
        return Sum(program, program.shift(q[k], bits) if 0 <= k < COUNT else None)

    for k in range(COUNT + TOP):
        total = products[k]
        if k >= TOP:  # as a product, since the shifts have more than their share
            total += _times(program, q[k - TOP], 1 << 20)
        if middle := (digit(k - 3) + digit(k - 4, 4)).value:
            total -= Sum(program, program.shift(middle, 12))
        if 0 < k <= COUNT:
            total += Sum(program, program.shift(columns[-1], -WIDTH))
        columns.append((total + digit(k - 1, 4)).with_bias(_bias(k)))
        q.append(program.emit(Op.AND, columns[-1], program.constant(MASK)))
    return _store(program, columns[COUNT:])


def _karatsuba(program: Program, outer: Coefficient, middle: Coefficient) -> Program:
    """With w = 2^196, (x + X w)(y + Y w) = (x y + X Y w)(1 + w) - (x - X)(y - Y) w. So the middle
    columns inherit their bias from the outer ones."""
    h = COUNT // 2
    low, high = LIMBS[:h], LIMBS[h:]
    differences = list(map(Form.__sub__, low, high))
    bottom = [outer(low, k, _start(program, k)) for k in range(h)]
    shared = [outer(low, h + k, Sum(program)) for k in range(h)]
    shared = [outer(high, k, shared[k]) for k in range(h)]
    top = [outer(high, h + k, _start(program, 3 * h + k)) for k in range(h)]
    between = [-middle(differences, k, -(x + shared[k % h])) for k, x in enumerate(bottom + top)]
    return _reduce(program, bottom + between + top)


def mul() -> Program:
    """147 products."""
    summary = "r = a b / 2^392. Factors have up to the headroom."
    program = Program(AVX2, FIELD.name, "mul", ("r", "a", "b"), summary)
    a, b = (Operand.load(program, FIELD, name, FIELD.headroom) for name in "ab")

    def coefficient(x: Sequence[Form], k: int, start: Sum) -> Sum:
        for i in range(max(0, k - len(x) + 1), min(k + 1, len(x))):
            start += multiply_forms(a, x[i], b, x[k - i])
        return start

    return _karatsuba(program, coefficient, coefficient)


def sqr() -> Program:
    """84 products. Twice a difference would not fit 32 bits, so their sum is added twice."""
    summary = "r = a^2 / 2^392, where a has up to the headroom."
    program = Program(AVX2, FIELD.name, "sqr", ("r", "a"), summary)
    a = Operand.load(program, FIELD, "a", FIELD.headroom)

    def middle(x: Sequence[Form], k: int, start: Sum) -> Sum:
        pairs = Sum(program)
        for i in range(max(0, k - len(x) + 1), (k + 1) // 2):
            pairs += multiply_forms(a, x[i], a, x[k - i])
        start = start + pairs + pairs
        return start if k % 2 else start + multiply_forms(a, x[k // 2], a, x[k // 2])

    return _karatsuba(program, partial(square_column, a, a), middle)


def mul_small() -> Program:
    """Takes off the multiple of p that leaves the top column within 2^19. Its carry in is within
    3.1 * 2^20."""
    summary = "r = a c, where a has up to the headroom and the one vector c is below 2^20."
    program = Program(AVX2, FIELD.name, "mul_small", ("r", "a", "c"), summary)
    a = Operand.load(program, FIELD, "a", FIELD.headroom)
    sums = [multiply(program, a.get(x).lowered(program), program.input("c", 0)) for x in LIMBS]
    over = program.shift(sums[TOP].with_bias((FIELD.half(TOP),) * LANES), -FIELD.widths[TOP])
    for target, times in (*FIELD.folds, (TOP, -(1 << FIELD.widths[TOP]))):
        sums[target] += _times(program, over, times)
    biases = [*(_bias(COUNT + i, COUNT) for i in range(TOP)), (0,) * LANES]
    return _store(program, list(map(Sum.with_bias, sums, biases)))


def kernels() -> Iterator[Kernels]:
    conversions = (convert.split, convert.unpack, convert.carry, convert.pack)
    yield Kernels(FIELD, [mul(), sqr(), mul_small(), *(make(FIELD) for make in conversions)])
