"""Each prime field's limbs, which are signed and lie one to a lane."""

from ...curves import F384
from ..limbs import CAPACITY
from ..wide.fields import P448, P521, P25519, Wide

# The bits of a factor that a multiplication reads, and of each half of its product.
FACTOR_BITS = 52

# The prime's powers of two fall on or near multiples of 48. Eight steps of Montgomery's reduction
# divide by 2^384, and starting the weights at 8 makes that the factor 2^392 of every backend.
P384 = Wide(
    name="p384",
    bits=F384.bits,
    radix=F384.radix,
    weights=tuple(48 * i + 8 for i in range(8)),
    folds=((0, 1 - 2**32), (2, 1 + 2**32)),
    headroom=CAPACITY,
    slack=1 << 44,
)

FIELDS = (P448, P521, P25519, P384)
