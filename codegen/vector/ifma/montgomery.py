"""P-384's products, which Montgomery's reduction follows, by shifts and sums alone."""

from itertools import combinations
from itertools import product as pairs_of

from ..limbs import limb
from ..program import Op, Program
from ..wide.fields import Wide
from ..wide.sums import Sum
from .columns import Column
from .factors import Operand
from .fields import FACTOR_BITS

WIDTH = 48


def _reduced(program: Program, columns: list[Column]) -> list[Sum]:
    """The upper half, once multiples of p = 2^32 - 1 - 2^96 (2^32 + 1) + 2^384 clear the lower.

    For a column c, let u = 2^32 (c mod 2^16), q = c + u and h = q >> 16. Then 2^32 q = u + 2^48 h,
    so q (2^32 - 1) = 2^48 h - c. Nothing is cut off q, and the sums stay below 2^62. The next
    step waits for h, which comes sooner from c than from q.
    """
    half, mask = len(columns) // 2, program.constant((1 << 16) - 1)
    highs = [Sum(program), *(column.high << FACTOR_BITS - WIDTH for column in columns)]
    sums = [column.low + high for column, high in zip(columns, highs, strict=False)]
    for i in range(half):
        low = Sum(program, program.emit(Op.AND, sums[i].plain(), mask))
        u = low << 32
        q = sums[i] + u
        h = Sum(program, program.emit(Op.RIGHT_SIGNED, sums[i].plain(), number=16)) + (low << 16)
        sums[i + 1] += h
        sums[i + 2] -= q + u
        sums[i + 3] -= h
        sums[i + half] += q
    return sums[half:]


def _columns(a: Operand, b: Operand, pairs: list[tuple[int, int]]) -> list[Column]:
    """The lowest are finished first, as the reduction waits for them."""
    columns, band = [Column.zero(a.program)] * (2 * a.field.count), a.program.tuning.band
    for i, j in sorted(pairs, key=lambda pair: (sum(pair) // band, pair)):
        columns[i + j] = columns[i + j].plus_product(a.get(limb(i)), b.get(limb(j)))
    return columns


def product(program: Program, field: Wide) -> list[Sum]:
    a, b = Operand.load(program, field, "a"), Operand.load(program, field, "b")
    limbs = range(field.count)
    return _reduced(program, _columns(a, b, list(pairs_of(limbs, limbs))))


def square(program: Program, field: Wide) -> list[Sum]:
    """Twice a limb would not fit a factor, so it is the sums that are doubled."""
    a, limbs = Operand.load(program, field, "a"), range(field.count)
    columns = [column + column for column in _columns(a, a, list(combinations(limbs, 2)))]
    anchors = list(program.anchors)
    for i in limbs:
        columns[2 * i] = columns[2 * i].plus_product(a.get(limb(i)), a.get(limb(i)))
    # Each limb's own square follows the rest of its column.
    program.anchors[:] = anchors
    return _reduced(program, columns)
