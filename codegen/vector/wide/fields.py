"""The limbs of the primes that are reduced by folding."""

from dataclasses import dataclass

from ...curves import F448, F521, F25519
from ..limbs import Limbs


@dataclass(frozen=True)
class Wide(Limbs):
    """Limbs of magnitude 1 are those that a carry leaves."""

    # What a carry may add to a limb that has been cut to its width.
    slack: int = 1 << 24

    def bound(self, limb: int) -> int:
        return (1 << self.widths[limb]) + self.slack

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        return tuple((limb,) for limb in range(self.count))


# Each half is five limbs of 45 bits, less one bit.
P448 = Wide(
    name="p448",
    bits=F448.bits,
    radix=F448.radix,
    weights=tuple(224 * half + 45 * i for half in range(2) for i in range(5)),
    folds=((0, 1), (5, 1)),
    headroom=7,
)

P521 = Wide(
    name="p521",
    bits=F521.bits,
    radix=F521.radix,
    weights=tuple((87 * i + 1) // 2 for i in range(12)),
    folds=((0, 1),),
    headroom=7,
)

P25519 = Wide(
    name="p25519",
    bits=F25519.bits,
    radix=F25519.radix,
    weights=tuple((85 * i + 1) // 2 for i in range(6)),
    folds=((0, 19),),
    headroom=6,
)
