"""The AVX2, FMA and AVX-512 instructions that the kernels use."""

import re

from . import doubles
from .algebra import ProofError
from .bits import Bits, Machine
from .intrinsics import multiply_add, shift

LANE = {"d": 32, "q": 64}


def rearranged(mnemonic: str, width: int, sources: list[Bits]) -> Bits | None:
    """The result of an instruction that only moves lanes."""
    words, control = sources[0].lanes(32), sources[-1].constant or 0
    places = range(width // 32)
    if mnemonic in ("vmovdqa", "vmovdqa64", "vmovdqu", "vmovaps", "vmovups"):
        return sources[0]
    if mnemonic in ("vmovsldup", "vmovshdup"):
        return Bits.join(words[i & ~1 | (mnemonic == "vmovshdup")] for i in places)
    if mnemonic in ("vpbroadcastd", "vpbroadcastq"):
        lane = LANE[mnemonic[-1]]
        return Bits.join([sources[0].cut(0, lane)] * (width // lane))
    if mnemonic == "vpblendd":
        return Bits.join(sources[control >> i & 1].cut(32 * i, 32) for i in places)
    if mnemonic == "vpshufd":
        return Bits.join(words[i & 4 | control >> 2 * (i & 3) & 3] for i in places)
    if mnemonic == "vpunpckhqdq":
        return Bits.join(x.cut(i, 64) for i in range(64, width, 128) for x in sources)
    if mnemonic == "vshufi64x2" and width == 256:
        return Bits.join(sources[i].cut(128 * (control >> i & 1), 128) for i in range(2))
    if mnemonic == "valignq":
        return Bits.join([sources[1], sources[0]]).cut(64 * control % width, width)
    if mnemonic == "vpermq" and width == 256:
        return Bits.join(sources[0].cut(64 * (control >> 2 * i & 3), 64) for i in range(4))
    if mnemonic == "vpermd" and width == 256:
        return Bits.join(sources[1].cut(32 * (word.known() & 7), 32) for word in words)
    return None


def vector_result(
    machine: Machine, mnemonic: str, old: Bits, sources: list[Bits], last: str
) -> Bits:
    """`old` is what the target held. `last` is the text of the last operand, which tells an
    immediate from a vector."""
    if moved := rearranged(mnemonic, old.width, sources):
        return moved

    def pairs(lane: int) -> list[tuple[Bits, Bits]]:
        return list(zip(sources[0].lanes(lane), sources[1].lanes(lane), strict=True))

    if match := re.fullmatch(r"vp(and|or|xor)q?", mnemonic):
        return Bits.join(machine.bitwise(match[1], a, b) for a, b in pairs(64))
    if match := re.fullmatch(r"vpmadd52([lh])uq", mnemonic):
        return multiply_add(machine, match[1] == "h", old, *sources)
    if mnemonic in ("vaddpd", "vsubpd"):
        sign = 1 if mnemonic == "vaddpd" else -1
        return Bits.join(doubles.add(machine, a, b, sign) for a, b in pairs(64))
    if mnemonic == "vmulpd":
        zero = Bits.of(0, 64)
        return Bits.join(doubles.multiply_add(machine, a, b, zero, (1, 1)) for a, b in pairs(64))
    if match := re.fullmatch(r"vf(n?)m(add|sub)(132|213|231)pd", mnemonic):
        # The digits name the two factors, and then the term, among the three operands.
        x, y, z = ([old, *sources][int(digit) - 1].lanes(64) for digit in match[3])
        signs = -1 if match[1] else 1, -1 if match[2] == "sub" else 1
        lanes = zip(x, y, z, strict=True)
        return Bits.join(doubles.multiply_add(machine, *lane, signs) for lane in lanes)
    if mnemonic in ("vpmuldq", "vpmuludq"):
        exact = machine.signed if mnemonic == "vpmuldq" else machine.unsigned
        return Bits.join(
            Bits.of(exact(a.cut(0, 32)) * exact(b.cut(0, 32)), 64) for a, b in pairs(64)
        )
    if match := re.fullmatch(r"vp(add|sub|mull)([dq])", mnemonic):
        lane = LANE[match[2]]
        terms = [(machine.congruent(a), machine.congruent(b)) for a, b in pairs(lane)]
        results = (
            x + y if match[1] == "add" else x - y if match[1] == "sub" else x * y for x, y in terms
        )
        return Bits.join(Bits.of(result, lane) for result in results)
    if match := re.fullmatch(r"vp(sll|srl|sra)(v?)([dq])", mnemonic):
        lane = LANE[match[3]]
        if match[2]:
            return Bits.join(shift(machine, match[1], a, n.known()) for a, n in pairs(lane))
        if last[0].isdigit():
            return Bits.join(
                shift(machine, match[1], a, int(last, 0)) for a in sources[0].lanes(lane)
            )
    raise ProofError(f"no model of {mnemonic}")
