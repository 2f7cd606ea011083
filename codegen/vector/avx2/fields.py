"""Each prime field's limbs, which are rounded to nearest and lie two to a lane."""

from dataclasses import dataclass
from functools import cached_property

from ...curves import F448, F521, F25519
from ..limbs import Limbs
from ..target import AVX2

LANES = AVX2.lanes
# A limb of w bits and magnitude m is at most m (2^(w - 1) + SLACK) in size.
SLACK = 1 << 16


@dataclass(frozen=True)
class Field(Limbs):
    # The limb at which the carry chain of a product starts.
    first: int
    # How often a product is halved into three Toeplitz products.
    levels: int

    def half(self, limb: int) -> int:
        return 1 << (self.widths[limb] - 1)

    def bound(self, limb: int) -> int:
        return self.half(limb) + SLACK

    @cached_property
    def rows(self) -> tuple[tuple[int, int], ...]:
        """The limbs in the low and high half of each 64-bit row.

        The order is that in which a spread element packs, so that it needs no shuffle.
        """
        limbs: list[int | None] = []
        for depth in range(0, len(self.slots), 2):
            for lane in range(LANES):
                limbs += [slot[lane] for slot in self.slots[depth : depth + 2]]
        present = [limb for limb in limbs if limb is not None]
        return tuple(zip(present[0::2], present[1::2], strict=True))

    def place(self, limb: int) -> tuple[int, bool]:
        """The limb's row, and whether it is the high half."""
        return next((k, row[1] == limb) for k, row in enumerate(self.rows) if limb in row)


P448 = Field(
    name="p448",
    bits=F448.bits,
    radix=F448.radix,
    weights=tuple(28 * i for i in range(16)),
    folds=((0, 1), (8, 1)),
    first=8,
    levels=2,
    headroom=3,
)

# Twenty limbs of 26 bits are one bit short, so the top one has 27. Starting the weights at 1 makes
# the columns that wrap count once and the others twice, where weight 0 would need halves.
P521 = Field(
    name="p521",
    bits=F521.bits,
    radix=F521.radix,
    weights=tuple(26 * i + 1 for i in range(20)),
    folds=((0, 1),),
    first=0,
    levels=2,
    headroom=6,
)

P25519 = Field(
    name="p25519",
    bits=F25519.bits,
    radix=F25519.radix,
    weights=tuple((51 * i + 1) // 2 for i in range(10)),
    folds=((0, 19),),
    first=0,
    levels=0,
    headroom=3,
)

FIELDS = (P448, P521, P25519)
