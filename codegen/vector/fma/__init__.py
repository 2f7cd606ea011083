"""The kernels whose limbs are whole numbers in doubles, for fused multiply-add.

They need rounding to nearest. Every value is zero or a normal number, so none takes longer than
another. An output may not overlap an input.
"""

from collections.abc import Iterator

from ..kernels import Kernels
from . import convert, products, spread
from .fields import FIELDS


def kernels() -> Iterator[Kernels]:
    for field in FIELDS:
        scale, prepare, scaling = spread.scale_and_prepare(field)
        describers = (products.mul, products.sqr, products.sqr_twice_last, products.mul_small)
        converters = (convert.split, convert.unpack, convert.carry, convert.pack)
        programs = [describe(field) for describe in (*describers, *converters)]
        yield Kernels(field, [*programs, scale, prepare], scaling)
