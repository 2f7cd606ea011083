"""The recursions of Bernstein, "Batch binary Edwards", section 2, and the search among them."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from .circuit import Builder, Circuit, Poly, shift

Multiply = Callable[[Builder, Poly, Poly], Poly]
"""Multiplies two polynomials of one length."""

Recursion = Callable[[Builder, Poly, Poly, int, Multiply], Poly]
"""The same, by cutting them into pieces of n bits and calling another multiplier."""


def _cut(poly: Poly, n: int, count: int) -> list[Poly]:
    return [poly[i * n : (i + 1) * n] for i in range(count)]


def schoolbook(c: Builder, f: Poly, g: Poly) -> Poly:
    """M(n) <= 2n^2 - 2n + 1."""
    return c.add(*(shift([c.and_(a, b) for b in g], i) for i, a in enumerate(f)))


def one_more_bit(c: Builder, f: Poly, g: Poly, n: int, mul: Multiply) -> Poly:
    """Schoolbook recursion: M(n + 1) <= M(n) + 4n."""
    return c.add(
        mul(c, f[:n], g[:n]),
        shift([c.and_(f[n], b) for b in g], n),
        shift([c.and_(a, g[n]) for a in f[:n]], n),
    )


def three_way(c: Builder, f: Poly, g: Poly, n: int, mul: Multiply) -> Poly:
    """Refined Karatsuba: M(n + k) <= 2M(n) + M(k) + 4k + 3n - 3."""
    (f0, f1), (g0, g1) = _cut(f, n, 2), _cut(g, n, 2)
    u = c.add(mul(c, f0, g0), shift(mul(c, f1, g1), n))
    return c.add(u, shift(u, n), shift(mul(c, c.add(f0, f1), c.add(g0, g1)), n))


def _evaluate(c: Builder, poly: Poly, n: int) -> list[Poly]:
    """P0 + P1 x + P2 x^2 at x = 0, 1, t, t + 1 and infinity."""
    p0, p1, p2 = _cut(poly, n, 3)
    at_one = c.add(p0, p1, p2)
    slope = c.add(shift(p1, 1), shift(p2, 2))
    return [p0, at_one, c.add(p0, slope), c.add(at_one, slope), p2]


def _divide_by_t2_plus_t(c: Builder, w: Poly) -> Poly:
    """An exact division: w[i + 1] = q[i] + q[i - 1]."""
    quotient = [w[1]]
    for coefficient in w[2:-2]:
        quotient.append(c.xor(coefficient, quotient[-1]))
    return [*quotient, w[-1]]


def five_way(c: Builder, f: Poly, g: Poly, n: int, mul: Multiply) -> Poly:
    """Toom: M(2n + k) <= 2M(n) + M(k) + 2M(n + 1) + 25n + 10k - 12 for k < n."""
    h0, h1, ht, ht1, top = (
        mul(c, a, b) for a, b in zip(_evaluate(c, f, n), _evaluate(c, g, n), strict=True)
    )
    step = c.add(ht, ht1)
    v = c.add(ht, shift(step, 1), shift(step, n))
    u = c.add(h0, shift(c.add(h0, h1), n))
    w = c.add(u, v, shift(top, 1), shift(top, 4))
    while not w[-1]:
        w.pop()
    q = _divide_by_t2_plus_t(c, w)
    return c.add(u, shift(top, n), shift(top, 4 * n), shift(q, n), shift(q, 2 * n))[
        : 2 * len(f) - 1
    ]


def seven_way(c: Builder, f: Poly, g: Poly, n: int, mul: Multiply) -> Poly:
    """Two levels of refined Karatsuba: M(3n + k) <= M(2n) + 5M(n) + M(k) + 19n + 8k - 8."""
    fs, gs = _cut(f, n, 4), _cut(g, n, 4)
    u = c.add(*(shift(mul(c, fs[i], gs[i]), i * n) for i in range(4)))
    v = c.add(
        u,
        shift(u, n),
        shift(mul(c, c.add(*fs[:2]), c.add(*gs[:2])), n),
        shift(mul(c, c.add(*fs[2:]), c.add(*gs[2:])), 3 * n),
    )
    middle = mul(c, c.add(*_cut(f, 2 * n, 2)), c.add(*_cut(g, 2 * n, 2)))
    return c.add(v, shift(v, 2 * n), shift(middle, 2 * n))


class Plan(NamedTuple):
    """A recursion, the length of its pieces, and the paper's bound on the gates that it takes."""

    bound: int
    recursion: Recursion
    piece: int


def _plans(size: int) -> Iterator[Plan]:
    m = bound
    yield Plan(m(size - 1) + 4 * (size - 1), one_more_bit, size - 1)
    for n in range(1, size):
        if n <= 2 * (k := size - n) <= 2 * n:
            yield Plan(2 * m(n) + m(k) + 4 * k + 3 * n - 3, three_way, n)
        if n >= 2 and size == 3 * n:
            yield Plan(3 * m(n) + 2 * m(n + 2) + 35 * n - 12, five_way, n)
        if 1 <= (k := size - 2 * n) < n:
            yield Plan(2 * m(n) + m(k) + 2 * m(n + 1) + 25 * n + 10 * k - 12, five_way, n)
        if n <= 2 * (k := size - 3 * n) <= 2 * n:
            yield Plan(m(2 * n) + 5 * m(n) + m(k) + 19 * n + 8 * k - 8, seven_way, n)


@cache
def best_plan(size: int) -> Plan:
    """The plan with the lowest bound, for a size of 2 or more."""
    for smaller in range(2, size):  # Fills the cache from below, which keeps the recursion shallow.
        best_plan(smaller)
    return min(_plans(size), key=lambda plan: plan.bound)


def bound(size: int) -> int:
    """What the paper's inequalities say of M(size), before redundant gates are removed."""
    return best_plan(size).bound if size > 1 else 1


def fewest_gates(c: Builder, f: Poly, g: Poly) -> Poly:
    """Multiply by the best plan at every level."""
    if len(f) == 1:
        return schoolbook(c, f, g)
    plan = best_plan(len(f))
    return plan.recursion(c, f, g, plan.piece, fewest_gates)


def smallest_circuit(size: int) -> Circuit:
    """A verified multiplier with the fewest gates that these recursions reach."""
    circuit = Circuit.build(size, fewest_gates)
    circuit.verify()
    return circuit
