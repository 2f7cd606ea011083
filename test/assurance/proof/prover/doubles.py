"""Arithmetic in doubles, rounded to nearest.

A result of up to 53 bits is exact. A longer one gains a new variable, its error, of at most half a
unit in its last place. So an error that the code does not take back fails to cancel in the final
identity. A value that might be subnormal, infinite or not a number is refused.
"""

from .algebra import ProofError, Value
from .bits import Bits, Double, Machine

PRECISION, BIAS = 53, 1023


def of(digits: Value, exponent: int = 0) -> Bits:
    """A number that is known to be a double."""
    if exponent < 1 - BIAS or exponent + digits.size >= BIAS:
        raise ProofError("a double may be subnormal or infinite")
    return Bits.of(Double(digits, exponent), 64)


def read(machine: Machine, word: Bits) -> Double:
    source, start, _ = word.slices[0]
    if isinstance(source, Double) and start == 0 and len(word.slices) == 1:
        return source
    if word.constant == 0:
        return Double(Value.of(0), 0)
    bits = machine.unsigned(word)
    head = bits.low >> 52
    if head != bits.high >> 52 or head & 0x7FF in (0, 0x7FF):
        raise ProofError("a double's sign and exponent are not those of one normal number")
    digits = (bits - Value.of(head - 1 << 52)) * Value.of(-1 if head >> 11 else 1)
    zeros = (digits.low & -digits.low).bit_length() - 1 if digits.constant else 0
    return Double(digits.divided(zeros), (head & 0x7FF) - BIAS - 52 + zeros)


def whole(machine: Machine, word: Bits) -> Value:
    number = read(machine, word)
    if number.exponent < 0:
        raise ProofError("a double may have a fraction")
    return number.digits << number.exponent


def _rounded(machine: Machine, digits: Value, exponent: int) -> Bits:
    if max(-digits.low, digits.high) > 1 << PRECISION:
        digits = machine.tightened(digits)
    most, least = max(-digits.low, digits.high), max(digits.low, -digits.high, 0)
    if most <= 1 << PRECISION:
        return of(digits, exponent)
    half = 1 << most.bit_length() - PRECISION - 1
    # Whatever the result is, its last place is no lower than that of the least.
    zeros = max(0, least.bit_length() - PRECISION)
    return of((digits + machine.variable(-half, half)).divided(zeros), exponent + zeros)


def _sum(machine: Machine, terms: list[tuple[int, Value, int]]) -> Bits:
    """Of sign * digits * 2^exponent, rounded once."""
    terms = [term for term in terms if term[1].constant != 0]
    lowest = min((exponent for *_, exponent in terms), default=0)
    parts = (digits * Value.of(sign << exponent - lowest) for sign, digits, exponent in terms)
    return _rounded(machine, sum(parts, Value.of(0)), lowest)


def add(machine: Machine, a: Bits, b: Bits, sign: int) -> Bits:
    x, y = read(machine, a), read(machine, b)
    return _sum(machine, [(1, x.digits, x.exponent), (sign, y.digits, y.exponent)])


def multiply_add(machine: Machine, a: Bits, b: Bits, c: Bits, signs: tuple[int, int]) -> Bits:
    """+-a b +- c."""
    x, y, z = (read(machine, word) for word in (a, b, c))
    product = (signs[0], x.digits * y.digits, x.exponent + y.exponent)
    return _sum(machine, [product, (signs[1], z.digits, z.exponent)])
