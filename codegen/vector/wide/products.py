"""The columns of products and squares, one a lane.

A product is the matrix of "times a" applied to the limbs of b. That matrix splits into three
products of half the size. The splits are chosen so that no entry is a difference, which
could be negative: only the vector has differences, and where factors are unsigned, its bias keeps
them positive.
"""

from collections.abc import Sequence
from functools import partial
from typing import Generic

from ..limbs import Form, Limbs, Matrix, limb, matrix_of
from .factors import C, Factors, Loader


def _blocks(matrix: Matrix) -> list[Matrix]:
    """The top two quarters, and then the bottom two."""
    halves = slice(len(matrix) // 2), slice(len(matrix) // 2, None)
    return [[row[side] for row in matrix[rows]] for rows in halves for side in halves]


class _Product(Generic[C]):
    """The matrix has forms of a, and the vector forms of b."""

    def __init__(self, a: Factors[C], b: Factors[C]) -> None:
        self.program, self.a, self.b = a.program, a, b

    def zeros(self, count: int) -> list[C]:
        return [self.a.zero] * count

    def plain(self, matrix: Matrix, vector: list[Form], start: list[C]) -> list[C]:
        """start + matrix vector."""
        sums, tuning = list(start), self.program.tuning
        cells = sorted(
            (i // tuning.band, (j - i) % len(vector) if tuning.diagonals else j, i, j)
            for i in range(len(matrix))
            for j in range(len(vector))
        )
        for *_, i, j in cells:
            sums[i] = sums[i].plus_product(self.a.get(matrix[i][j]), self.b.get(vector[j]))
        return sums

    def toeplitz(self, matrix: Matrix, vector: list[Form], start: list[C], levels: int) -> list[C]:
        """With blocks [[T, U], [L, T]] and S = T (v0 - v1), the halves of the product are
        (T + U) v1 + S and (L + T) v0 - S."""
        if levels == 0:
            return self.plain(matrix, vector, start)
        h, (diagonal, upper, lower, again) = len(vector) // 2, _blocks(matrix)
        assert diagonal == again
        gaps = list(map(self.b.difference, vector[:h], vector[h:]))
        shared = self.toeplitz(diagonal, gaps, self.zeros(h), levels - 1)

        def half(other: Matrix, part: list[Form], sums: list[C]) -> list[C]:
            both = [list(map(self.a.sum, xs, ys)) for xs, ys in zip(diagonal, other, strict=True)]
            return self.toeplitz(both, part, sums, levels - 1)

        top = half(upper, vector[h:], [x + y for x, y in zip(start, shared, strict=False)])
        rest = [x - y for x, y in zip(start[h:], shared, strict=True)]
        return top + half(lower, vector[:h], rest)


def _golden_product(field: Limbs, load: Loader[C]) -> list[C]:
    """The matrix is [[A, B], [B, A + B]] (Hamburg, "Ed448-Goldilocks"). With S = (A + B) v1, the
    halves of the product are S + A (v0 - v1) and S + B v0: 75 products of limbs."""
    h = field.count // 2
    product = _Product(load("a"), load("b", [3] * h + [1] * h))
    first, second, _, both = _blocks(matrix_of(field))
    low, high = [limb(j) for j in range(h)], [limb(h + j) for j in range(h)]
    shared = product.plain(both, high, product.zeros(h))
    top = product.plain(second, low, shared)
    bottom = product.plain(first, list(map(product.b.difference, low, high)), shared)
    return bottom + top


def _toeplitz_product(field: Limbs, load: Loader[C]) -> list[C]:
    """With the even limbs before the odd ones, the matrix splits once for p25519 and twice for
    p521: 27 and 81 products of limbs. Each split lifts its first half three times as far."""
    limbs, levels = range(field.count), 2 if field.name == "p521" else 1
    order, matrix = [*limbs[::2], *limbs[1::2]], matrix_of(field)
    blocks = [(order.index(i) << levels) // field.count for i in limbs]
    lift = [3 ** (levels - block.bit_count()) for block in blocks]
    product = _Product(load("a"), load("b", lift))
    columns = product.toeplitz(
        [[matrix[i][j] for j in order] for i in order],
        [limb(j) for j in order],
        product.zeros(field.count),
        levels,
    )
    return [columns[order.index(i)] for i in limbs]


def _term(a: Factors[C], start: C, times: int, x: Form, y: Form) -> C:
    """start + times x y. A factor of 2 goes to x, and the rest to y."""
    own = 2 - times % 2
    return start.plus_product(a.get(a.sum(x, x) if own == 2 else x), a.get(times // own * y))


def _square_column(a: Factors[C], x: Sequence[Form], k: int, start: C) -> C:
    """start + coefficient k of the square of half an element. The upper coefficients count twice,
    as five limbs are a bit longer than that half."""
    for i in range(max(0, k - len(x) + 1), k // 2 + 1):
        start = _term(a, start, (1 + (2 * i != k)) * (1 + k // len(x)), x[i], x[k - i])
    return start


def _golden_square(field: Limbs, load: Loader[C]) -> list[C]:
    """With f = 2^224, (x + y f)^2 = x^2 + y^2 + ((x + y)^2 - x^2) f: 45 products of limbs."""
    a, h = load("a"), field.count // 2
    x, y = [limb(i) for i in range(h)], [limb(h + i) for i in range(h)]
    s, column = list(map(a.sum, x, y)), partial(_square_column, a)
    xx = [column(x, k, a.zero) for k in range(2 * h)]
    wrapped = [column(s, h + k, a.zero) for k in range(h)]
    high = [column(s, k, wrapped[k] - xx[k]) for k in range(h)]
    low = [column(y, k, wrapped[k] + xx[k] - xx[h + k]) for k in range(h)]
    return low + [column(y, h + k, high[k]) for k in range(h)]


def _pairs_once(a: Factors[C], step: int) -> list[C]:
    """The terms of a square whose two limbs are a multiple of `step` apart."""
    field, band = a.field, a.program.tuning.band
    columns = [a.zero] * field.count
    pairs = [(i, j) for j in range(field.count) for i in range(j % step, j + 1, step)]
    for i, j in sorted(pairs, key=lambda pair: (sum(pair) % field.count // step // band, pair)):
        ((k, times),) = field.product(i, j).items()
        columns[k] = _term(a, columns[k], times * (1 + (i != j)), limb(i), limb(j))
    return columns


def _mersenne_square(field: Limbs, load: Loader[C]) -> list[C]:
    """The odd columns are twice the even limbs times the odd ones, and that product splits once:
    69 products of limbs in all."""
    odd, matrix = range(1, field.count, 2), matrix_of(field)
    lift = [3 if i in odd[: len(odd) // 2] else 1 for i in range(field.count)]
    a = load("a", lift)
    columns, vector = _pairs_once(a, 2), [2 * limb(j) for j in odd]
    block = [[matrix[i][j] for j in odd] for i in odd]
    columns[1::2] = _Product(a, a).toeplitz(block, vector, columns[1::2], levels=1)
    return columns


def product(field: Limbs, load: Loader[C]) -> list[C]:
    """The columns of a b."""
    return (_golden_product if field.name == "p448" else _toeplitz_product)(field, load)


def square(field: Limbs, load: Loader[C]) -> list[C]:
    """The columns of a^2."""
    if field.name == "p25519":
        return _pairs_once(load("a"), 1)
    return (_golden_square if field.name == "p448" else _mersenne_square)(field, load)
