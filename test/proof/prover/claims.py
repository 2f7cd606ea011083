"""The field contract of src/field/field.h, as claims about every input within its bounds."""

from collections.abc import Callable, Iterator
from functools import partial

from .algebra import Value
from .bits import Bits
from .field import BUFFER, Field, Run

Claim = Callable[[Run], None]


def product(run: Run, magnitude: int) -> None:
    (a, xs), (b, ys) = run.element(magnitude), run.element(magnitude)
    run.expect(run.call("mul", a, b), 1, [x * y for x, y in zip(xs, ys, strict=True)])


def square(run: Run, magnitude: int) -> None:
    a, xs = run.element(magnitude)
    run.expect(run.call("sqr", a), 1, [x * x for x in xs])


def small_product(run: Run, magnitude: int) -> None:
    (a, xs), c = run.element(magnitude), run.machine.variable(0, 2**20 - 1)
    run.expect(run.call("mul_small", a, Bits.of(c, 32)), 1, [x * c for x in xs])


def linear(run: Run, name: str, first: int, second: int) -> None:
    (a, xs), (b, ys) = run.element(first), run.element(second)
    results = [x + y if name == "add" else x - y for x, y in zip(xs, ys, strict=True)]
    run.expect(run.call(name, a, b), first + second, results)


def carry(run: Run, magnitude: int) -> None:
    a, xs = run.element(magnitude)
    run.expect(run.call("carry", a), 1, xs)


def packed_digits(run: Run) -> tuple[int, list[Value]]:
    """Any number below 2^FE_BITS in each lane, in the packed form."""
    field, address = run.field, run.machine.allocate(BUFFER)
    values = [Value.of(0)] * field.lanes
    for i in range(field.fact("words")):
        for lane in range(field.lanes):
            width = min(field.radix, field.fact("bits") - field.radix * i)
            digit = run.machine.variable(0, 2**width - 1)
            run.machine.store(address + 8 * (i * field.lanes + lane), Bits.of(digit, 64))
            values[lane] += digit << field.radix * i
    return address, values


def from_packed(run: Run) -> None:
    words, xs = packed_digits(run)
    run.expect(run.call("from_packed", words), 1, xs)


def to_packed(run: Run, magnitude: int) -> None:
    field, (a, xs) = run.field, run.element(magnitude)
    words = run.call("to_packed", a)
    for lane, x in enumerate(xs):
        value = Value.of(0)
        for i in range(field.fact("words")):
            word = run.machine.signed(run.machine.load(words + 8 * (i * field.lanes + lane), 8))
            value += run.bounded(word, 1 - 2**61, 2**61 - 1, f"word {i}") << field.radix * i
        run.congruent(value, x)


def contract(field: Field) -> Iterator[tuple[str, Claim]]:
    headroom, capacity = field.fact("headroom"), field.fact("capacity")
    yield "mul", partial(product, magnitude=headroom)
    yield "sqr", partial(square, magnitude=headroom)
    yield "mul_small", partial(small_product, magnitude=headroom)
    yield "carry", partial(carry, magnitude=capacity)
    yield "from_packed", from_packed
    yield "to_packed", partial(to_packed, magnitude=capacity)
    for first in range(capacity):
        for second in range(1, capacity - first + 1):
            for name in ("add", "sub") if first else ("sub",):
                claim = partial(linear, name=name, first=first, second=second)
                yield f"{name} at magnitudes {first} and {second}", claim
