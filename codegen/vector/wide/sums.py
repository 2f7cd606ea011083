"""Sums whose sign is kept aside, so that a negation costs nothing."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ..program import Op, Program, Value


@dataclass(frozen=True)
class Sum:
    """A vector of signed 64-bit sums, or of their negatives. With no value it is zero."""

    ADD: ClassVar = Op.ADD64
    SUB: ClassVar = Op.SUB64

    program: Program
    value: Value | None = None
    negated: bool = False

    def __neg__(self) -> Self:
        return replace(self, negated=not self.negated)

    def __add__(self, other: Self) -> Self:
        if self.value is None or other.value is None:
            return other if self.value is None else self
        if self.negated and not other.negated:
            return other + self
        op = self.ADD if self.negated == other.negated else self.SUB
        return replace(self, value=self.program.emit(op, self.value, other.value))

    def __sub__(self, other: Self) -> Self:
        return self + -other

    def __lshift__(self, bits: int) -> Self:
        return replace(self, value=self.value and self.program.shift(self.value, bits))

    def plain(self) -> Value:
        if self.value is not None and not self.negated:
            return self.value
        zero = self.program.constant(0)
        return zero if self.value is None else self.program.emit(self.SUB, zero, self.value)


class ProductSum(ABC):
    """A column of a product."""

    @abstractmethod
    def __add__(self, other: Self) -> Self: ...

    @abstractmethod
    def __sub__(self, other: Self) -> Self: ...

    @abstractmethod
    def plus_product(self, x: Value, y: Value) -> Self: ...
