"""Bitsliced multiplication of binary polynomials.

`python3 -m codegen.bitslice` prints the gate counts beside those of Bernstein's paper.
"""

from .leaf import c_source, nasm_source, scheduled_leaf


def outputs() -> dict[str, str]:
    leaf = scheduled_leaf()
    return {
        "src/field/gf251/generated/mul_16.h": c_source(*leaf),
        "src/x86_64/sse2/generated/gf251_mul_16.asm": nasm_source(*leaf, "sse2"),
        "src/x86_64/avx2/generated/gf251_mul_16.asm": nasm_source(*leaf, "avx2"),
    }
