"""Each prime field's limbs, which are rounded to nearest."""

from dataclasses import dataclass

from ..wide import fields


@dataclass(frozen=True)
class Field(fields.Wide):
    def bound(self, limb: int) -> int:
        return (1 << self.widths[limb] - 1) + self.slack

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        """The order is that of a spread element, so that it needs no shuffle."""
        return tuple((limb,) for slot in self.slots for limb in slot if limb is not None)

    def row(self, limb: int) -> int:
        return self.rows.index((limb,))


def _rounded(field: fields.Wide, headroom: int) -> Field:
    """The slack holds the top carry of a product by 2^20, times 19."""
    return Field(field.name, field.bits, field.radix, field.weights, field.folds, headroom, 1 << 26)


# At the headroom, every column stays below 2^53 in units of the next limb.
P521 = _rounded(fields.P521, headroom=7)
P25519 = _rounded(fields.P25519, headroom=4)

FIELDS = (P521, P25519)
