"""Straight-line programs over vectors, before they have an order or registers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum

from .settings import Tuning
from .target import Target
from .tuning import TUNINGS

MASK64 = (1 << 64) - 1

Lanes = tuple[int, ...]


class Op(Enum):
    """Named by the instruction, where there is just one."""

    INPUT = "input"
    CONSTANT = "constant"
    STORE = "store"
    # An input that is read just once, so that an output may take its place.
    LOAD = "vmovdqa"
    ADD32 = "vpaddd"
    SUB32 = "vpsubd"
    ADD64 = "vpaddq"
    SUB64 = "vpsubq"
    MUL = "vpmuldq"
    # The first operand, plus the low or high 52 bits of the product of the others' low 52 bits.
    MUL_LOW = "vpmadd52luq"
    MUL_HIGH = "vpmadd52huq"
    FADD = "vaddpd"
    FSUB = "vsubpd"
    FMUL = "vmulpd"
    # x y + z, x y - z and z - x y in doubles, rounded once. The allocator completes the name.
    FMADD = "vfmadd"
    FMSUB = "vfmsub"
    FNMADD = "vfnmadd"
    AND = "vpand"
    OR = "vpor"
    BLEND = "vpblendd"
    LEFT = "vpsllq"
    RIGHT = "vpsrlq"
    RIGHT_SIGNED = "vpsraq"
    LEFT_EACH = "vpsllvq"
    RIGHT_EACH = "vpsrlvq"
    RIGHT_SIGNED_EACH = "vpsravq"
    LEFT32_EACH = "vpsllvd"
    RIGHT32 = "vpsrad"
    RIGHT32_EACH = "vpsravd"
    PERMUTE64 = "vpermq"
    PERMUTE32 = "vpermd"
    # The lanes of the second operand and then of the first, from lane `number` on.
    ALIGN = "valignq"
    # The odd lanes of two operands by turns, and a 128-bit half of each.
    ODD_LANES = "vpunpckhqdq"
    HALVES = "vshufi64x2"
    # Each lane's low half, or high half, in both of its halves.
    LOW = "vmovsldup"
    HIGH = "vmovshdup"
    # One 32-bit or 64-bit piece everywhere.
    SPLAT32 = "vpbroadcastd"
    SPLAT64 = "vpbroadcastq"


COMMUTATIVE = frozenset({Op.ADD32, Op.ADD64, Op.MUL, Op.FADD, Op.FMUL, Op.AND, Op.OR})
# Operations that overwrite their first operand.
ACCUMULATING = frozenset({Op.MUL_LOW, Op.MUL_HIGH})
# Operations that overwrite any one of their operands.
FUSED = frozenset({Op.FMADD, Op.FMSUB, Op.FNMADD})
PRODUCTS = ACCUMULATING | FUSED | {Op.MUL, Op.FMUL}
# Operations that a load unit can do, and the bytes in the piece that `number` chooses.
FETCHES = {Op.HIGH: 0, Op.SPLAT32: 4, Op.SPLAT64: 8}
LEAVES = frozenset({Op.INPUT, Op.CONSTANT})


@dataclass(eq=False)
class Value:
    op: Op
    args: tuple["Value", ...]
    # The immediate operand, or the index of a vector in the array or among the constants.
    number: int | None
    # The argument that an input or a store points into.
    array: str
    serial: int


@dataclass
class Program:
    """A function whose arguments point to arrays of vectors. It writes to the first alone."""

    target: Target
    prime: str
    name: str
    arrays: tuple[str, ...]
    summary: str
    values: list[Value] = field(default_factory=list)
    constants: list[Lanes] = field(default_factory=list)
    # The values whose order the description chose. The scheduler fits the rest around them.
    anchors: list[Value] = field(default_factory=list)
    _known: dict[object, Value] = field(default_factory=dict)

    @property
    def symbol(self) -> str:
        return f"hc_{self.target.name}_{self.prime}_{self.name}"

    @property
    def family(self) -> str:
        """What a backend's kernel is called at any width. Those share their settings."""
        return f"hc_{self.target.backend}_{self.prime}_{self.name}"

    @property
    def tuning(self) -> Tuning:
        return TUNINGS.get(self.family, Tuning())

    def emit(self, op: Op, *args: Value, number: int | None = None, array: str = "") -> Value:
        """The value of an operation. Asking twice gives the same one."""
        serials = [arg.serial for arg in args]
        key = (op, tuple(sorted(serials) if op in COMMUTATIVE else serials), number, array)
        if key not in self._known:
            self._known[key] = Value(op, args, number, array, len(self.values))
            self.values.append(self._known[key])
        return self._known[key]

    def anchor(self, value: Value) -> Value:
        self.anchors.append(value)
        return value

    def input(self, array: str, index: int) -> Value:
        return self.emit(Op.INPUT, number=index, array=array)

    def store(self, index: int, value: Value) -> Value:
        return self.emit(Op.STORE, value, number=index, array=self.arrays[0])

    def constant(self, lanes: int | Sequence[int]) -> Value:
        numbers = [lanes] * self.target.lanes if isinstance(lanes, int) else lanes
        words = tuple(x & MASK64 for x in numbers)
        if words not in self.constants:
            self.constants.append(words)
        return self.emit(Op.CONSTANT, number=self.constants.index(words))

    def is_zero(self, value: Value) -> bool:
        return value.op is Op.CONSTANT and not any(self.constants[value.number or 0])

    def shift(self, value: Value, bits: int) -> Value:
        """Shifts each lane left, or right for a negative count."""
        if bits == 0:
            return value
        return self.emit(Op.LEFT if bits > 0 else Op.RIGHT, value, number=abs(bits))

    def shift_right(self, value: Value, bits: Lanes) -> Value:
        if len(set(bits)) == 1:
            return self.shift(value, -bits[0])
        return self.emit(Op.RIGHT_EACH, value, self.constant(bits))

    def permute(self, value: Value, sources: Sequence[int]) -> Value:
        order = sum(source << 2 * lane for lane, source in enumerate(sources))
        return self.emit(Op.PERMUTE64, value, number=order)

    def halves(self, low: Value, high: Value) -> Value:
        """The low half of each lane from one value, and the high half from another."""
        return self.emit(Op.BLEND, low, high, number=0xAA)

    def by_lane(self, values: Sequence[Value]) -> Value:
        """Lane i from values[i]."""

        def blend(a: Value, b: Value, mask: int) -> Value:
            return a if a is b else self.emit(Op.BLEND, a, b, number=mask)

        return blend(blend(values[0], values[1], 0x0C), blend(values[2], values[3], 0xC0), 0xF0)
