"""The vector instruction sets that kernels are written for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    # In a kernel's symbol, and after the prime in its file's name.
    name: str
    suffix: str
    backend: str
    # Of 64 bits each.
    lanes: int
    registers: int
    # The EVEX prefix can repeat a word from memory in every lane, and scales short displacements.
    evex: bool = False
    # Whether there is C for builds without NASM. A compiler's flags can change floating-point sums.
    intrinsics: bool = True
    # The instructions that have another name than in AVX2.
    renamed: tuple[tuple[str, str], ...] = ()

    @property
    def bytes(self) -> int:
        return 8 * self.lanes

    @property
    def register(self) -> str:
        return {4: "ymm", 8: "zmm"}[self.lanes]

    def mnemonic(self, name: str) -> str:
        return dict(self.renamed).get(name, name)


_AVX512 = (("vmovdqa", "vmovdqa64"), ("vpand", "vpandq"), ("vpor", "vporq"), ("vpxor", "vpxorq"))

AVX2 = Target("avx2", "", "avx2", lanes=4, registers=16)
FMA = Target("fma", "", "fma", lanes=4, registers=16, intrinsics=False)
IFMA4 = Target("ifma4", "_x4", "ifma", lanes=4, registers=32, evex=True, renamed=_AVX512)
IFMA8 = Target("ifma8", "_x8", "ifma", lanes=8, registers=32, evex=True, renamed=_AVX512)
