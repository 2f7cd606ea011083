"""The combs and the odd multiples of each base point. src/curve/tables/tables.h has the format."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from . import curves
from .constants import CALLER_COMBS, header
from .curves import Curve, Edwards, Point, Weierstrass
from .exceptions import comb_additions, tight_scalars, window_additions

WINDOW_WIDTHS = (4, 5, 6)  # any that src/curve/mul/window.h may choose


@dataclass(frozen=True)
class Shape:
    """The sizes of one build's tables."""

    teeth: int
    spacing: int
    wnaf_width: int


@dataclass(frozen=True)
class Base:
    """A base point and the shapes of its tables."""

    name: str
    curve: Curve
    point: Point
    verifies: bool
    large: Shape
    small: Shape


BASES = [
    Base("ed448", curves.EDWARDS448, curves.ED448_BASE, True, Shape(6, 4, 8), Shape(5, 18, 6)),
    Base("ed521", curves.E521, curves.ED521_BASE, True, Shape(6, 4, 8), Shape(5, 21, 6)),
    Base("x521", curves.E521, curves.X521_BASE, False, Shape(6, 4, 0), Shape(5, 21, 0)),
    Base("x25519", curves.EDWARDS25519, curves.X25519_BASE, False, Shape(6, 4, 0), Shape(5, 17, 0)),
    Base("p521", curves.P521, curves.P521_BASE, True, Shape(6, 4, 8), Shape(5, 18, 6)),
    Base("p384", curves.P384, curves.P384_BASE, True, Shape(6, 4, 8), Shape(5, 16, 6)),
]


def coordinates(curve: Curve, point: Point) -> list[list[int]]:
    assert curve.contains(point)
    return [list(curve.field.pack(value)) for value in curve.entry(point)]


def array(name: str, lines: Iterable[Sequence[list[int]]]) -> str:
    """A C array. A line has the first word of each of its elements, then the second, and so on."""
    text = "\n".join(
        "".join(f"{word:#x}," for words in zip(*line, strict=True) for word in words)
        for line in lines
    )
    return f"_Alignas(64) static const uint64_t {name}[] = {{\n{text}\n}};\n"


def check_comb(order: int, teeth: int, spacing: int) -> None:
    """What src/curve/mul/comb.h assumes of a Weierstrass curve."""
    count = -(-order.bit_length() // spacing)
    for four_way in (False, True):
        tight = tight_scalars(comb_additions(count, teeth, spacing, four_way), order)
        is_complete = not four_way or order.bit_length() % spacing != 1
        assert 0 in tight and (is_complete or tight == {0})


def check_exceptions(base: Base) -> None:
    order = base.curve.order
    for width in WINDOW_WIDTHS:
        tight_scalars(window_additions(order.bit_length(), width), order)
    for shape in (base.large, base.small):
        check_comb(order, shape.teeth, shape.spacing)
    check_comb(order, *CALLER_COMBS[Weierstrass])


def crossed(low: list[int], high: list[int]) -> list[int]:
    """The low half of each word of one element, with the high half of another's."""
    return [x % 2**32 + (y >> 32 << 32) for x, y in zip(low, high, strict=True)]


def comb(name: str, curve: Curve, point: Point, shape: Shape) -> str:
    count = -(-curve.order.bit_length() // shape.spacing)
    teeth = [point]
    while len(teeth) < count:
        teeth.append(curve.multiply(2**shape.spacing, teeth[-1]))

    combs = [teeth[i : i + shape.teeth] for i in range(0, count, shape.teeth)]
    lines = []
    for *lower, last in combs:
        sums = [last]
        for tooth in lower:
            sums = [curve.add(s, signed) for signed in (curve.negate(tooth), tooth) for s in sums]
        assert len(sums) % 4 == 0
        for coordinate in zip(*(coordinates(curve, s) for s in sums), strict=True):
            mixed = [crossed(own, coordinate[i ^ 2]) for i, own in enumerate(coordinate)]
            lines += [mixed[i : i + 4] for i in range(0, len(sums), 4)]
    fields = f"COMB, {len(combs)}, {shape.teeth}, {shape.spacing}, {len(combs[-1])}"
    return array("COMB", lines) + f"const hc_comb hc_comb_{name} = {{{fields}}};\n"


def odd_multiples(name: str, curve: Curve, point: Point, width: int) -> str:
    # EdDSA verification has scalars of half the length, so the base point's is split to match.
    split = (curve.order.bit_length() + 1) // 2 if isinstance(curve, Edwards) else 0
    points = []
    for start in [point, curve.multiply(2**split, point)] if split else [point]:
        twice = curve.add(start, start)
        points.append(start)
        for _ in range(2 ** (width - 2) - 1):
            points.append(curve.add(points[-1], twice))
    definition = f"const hc_odd_multiples hc_multiples_{name} = {{ODD, {width}, {split}}};\n"
    return array("ODD", (coordinates(curve, p) for p in points)) + definition


def tables(base: Base, shape: Shape) -> dict[str, str]:
    """Each table's definition, by its name."""
    curve, point, comb_point = base.curve, base.point, base.point
    assert curve.contains(point)
    assert curve.multiply(curve.order - 2, point) == curve.multiply(2, curve.negate(point))
    if isinstance(curve, Edwards) and curve.a == 1:
        # Going to the twisted curve and back multiplies by 4. A comb makes up for that in advance.
        curve, point = curve.twisted(), curve.isogeny(point)
        comb_point = curve.multiply(pow(4, -1, curve.order), point)
    texts = {f"comb_{base.name}": comb(base.name, curve, comb_point, shape)}
    if base.verifies:
        texts[f"multiples_{base.name}"] = odd_multiples(base.name, curve, point, shape.wnaf_width)
    return texts


def outputs() -> dict[str, str]:
    """A file for each table, so that a program links only those that it uses."""
    folder, banner = (
        "src/curve/tables/generated",
        "/* Generated by codegen/tables.py. Do not edit. */\n",
    )
    files, declarations = {}, ""
    for base in BASES:
        if isinstance(base.curve, Weierstrass):
            check_exceptions(base)
        small = tables(base, base.small)
        for name, large in tables(base, base.large).items():
            files[f"{folder}/{name}.c"] = (
                f'{banner}#include "curve/tables/tables.h"\n\n'
                f"#ifdef HC_SMALL_TABLES\n{small[name]}#else\n{large}#endif\n"
            )
            kind = "hc_comb" if name.startswith("comb") else "hc_odd_multiples"
            declarations += f"extern const {kind} hc_{name};\n"
    return files | header(f"{folder}/declarations.h", declarations, banner)
