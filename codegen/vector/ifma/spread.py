"""Products of one element by a fixed one, with the limbs of the result spread over the lanes.

A ladder step has two such products, by the curve's constant and by the input point. A spread
element has its limbs in order, four to a vector, after as many zeros as put the last in lane 3.
"""

from collections.abc import Sequence
from dataclasses import replace

from ..kernels import MATRIX_LANE, Scaling
from ..limbs import Form, limb, matrix_of
from ..program import Op, Program, Value
from ..target import IFMA4
from ..wide.fields import Wide
from ..wide.sums import Sum
from .columns import Column, signed_bits
from .factors import Operand
from .fields import FACTOR_BITS

LANES = IFMA4.lanes
# The lane that `scale` multiplies by the small constant: VECTOR_SMALL_LANE.
SMALL_LANE = 1


def _padding(field: Wide) -> int:
    return -field.count % LANES


def _spread(field: Wide, numbers: Sequence[int]) -> list[list[int]]:
    """A number for each limb, as the lanes of each vector."""
    padded = [0] * _padding(field) + list(numbers)
    return [padded[i : i + LANES] for i in range(0, len(padded), LANES)]


def _gathered(program: Program, values: Sequence[Value]) -> Value:
    """The small lane of up to four values, after zeros."""
    zero = program.constant(0)
    a, b, c, d = [zero] * (LANES - len(values)) + list(values)
    low = zero if b is zero else program.emit(Op.ODD_LANES, a, b)
    return program.emit(Op.HALVES, low, program.emit(Op.ODD_LANES, c, d), number=0)


def _moved_up(program: Program, field: Wide, kept: list[Sum], given: list[Value]) -> list[Sum]:
    """Adds to each limb what the one below gives. The top limb's goes round."""
    rotates = _padding(field) == 0 and field.folds == ((0, 1),)
    below = [given[-1] if rotates else program.constant(0), *given]
    sums = [
        total + Sum(program, program.emit(Op.ALIGN, own, other, number=LANES - 1))
        for total, own, other in zip(kept, given, below, strict=False)
    ]
    top = program.permute(given[-1], [LANES - 1] * LANES)
    for target, times in () if rotates else field.folds:
        vector, lane = divmod(_padding(field) + target, LANES)
        for bit, negative in signed_bits(times):
            counts = program.constant([bit if i == lane else 64 for i in range(LANES)])
            sums[vector] += Sum(program, program.emit(Op.LEFT_EACH, top, counts), negative)
    return sums


def _store(program: Program, field: Wide, columns: list[Column], offset: int) -> None:
    def each(op: Op, sums: list[Sum], numbers: Sequence[int]) -> list[Value]:
        pairs = zip(sums, _spread(field, numbers), strict=True)
        return [program.emit(op, total.plain(), program.constant(lanes)) for total, lanes in pairs]

    highs = each(Op.LEFT_EACH, [x.high for x in columns], [FACTOR_BITS - w for w in field.widths])
    sums = _moved_up(program, field, [column.low for column in columns], highs)
    carries = each(Op.RIGHT_SIGNED_EACH, sums, field.widths)
    kept = [Sum(program, x) for x in each(Op.AND, sums, [(1 << w) - 1 for w in field.widths])]
    for index, total in enumerate(_moved_up(program, field, kept, carries)):
        program.store(offset + index, total.plain())


def scale_and_prepare(field: Wide) -> tuple[Program, Program, Scaling]:
    scale = Program(
        IFMA4,
        field.name,
        "scale",
        ("r", "a", "m"),
        f"Two spread elements: lane {SMALL_LANE} of a times m[0], which is below 2^20, and lane "
        f"{MATRIX_LANE} times the matrix from m[1] on.",
    )
    rows, zero = [scale.input("a", i) for i in range(field.count)], Column.zero(scale)
    a = Operand(scale, field, [scale.emit(Op.SPLAT64, row, number=MATRIX_LANE) for row in rows])
    ends = range(LANES - _padding(field), field.count + 1, LANES)
    shares = [range(max(0, end - LANES), end) for end in ends]

    # The vectors of the matrix, as the form in each lane. Even and odd limbs have sums of their
    # own, so that enough multiplications are independent.
    entries: list[list[Form]] = []
    matrix, sums = matrix_of(field), [[zero, zero] for _ in shares]
    for j in range(field.count):
        for share, pair in zip(shares, sums, strict=True):
            entry = [matrix[i][j] for i in share]
            entries += [] if entry in entries else [entry]
            factor = scale.input("m", 1 + entries.index(entry))
            pair[j % 2] = pair[j % 2].plus_product(factor, a.get(limb(j)))
    _store(scale, field, [even + odd for even, odd in sums], len(shares))

    small = []
    for share, bias in zip(shares, _spread(field, a.bias), strict=True):
        limbs = _gathered(scale, [rows[i] for i in share])
        biased = scale.emit(Op.ADD64, limbs, scale.constant(bias))
        small.append(zero.plus_product(biased, scale.input("m", 0)))
    # These need no more than a few multiplications, and go first.
    scale.anchors[:] = scale.anchors[-2 * len(shares) :] + scale.anchors[: -2 * len(shares)]
    _store(scale, field, small, 0)

    summary = "The matrix for scale, from an element of magnitude 1 in every lane."
    prepare = Program(IFMA4, field.name, "prepare", ("m", "a"), summary)
    fixed = Operand.load(prepare, replace(field, headroom=1), "a")
    for index, entry in enumerate(entries):
        prepare.anchor(prepare.store(index, _gathered(prepare, list(map(fixed.get, entry)))))
    return scale, prepare, Scaling(len(shares), len(entries), _padding(field))
