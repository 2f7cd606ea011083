"""The vector kernels of the prime fields, with an element in each lane, as NASM and as intrinsics.

A backend's package fixes the limbs and describes the kernels as programs for a `target`. `schedule`
orders those, `allocate` fits them to the registers, and `nasm` and `intrinsics` write them out.
"""

from collections.abc import Callable, Iterator

from . import avx2, fma, ifma
from .avx2 import p384
from .kernels import Kernels

DESCRIPTIONS: tuple[Callable[[], Iterator[Kernels]], ...] = (
    avx2.kernels,
    p384.kernels,
    fma.kernels,
    ifma.kernels,
)


def outputs() -> dict[str, str]:
    every = (kernels for describe in DESCRIPTIONS for kernels in describe())
    return {path: text for kernels in every for path, text in kernels.files().items()}
