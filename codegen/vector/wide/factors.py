"""The factors of products: small linear forms in the limbs of one operand."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, Protocol, TypeVar

from ..limbs import Form, Limbs, limb
from ..program import Op, Program, Value
from .sums import ProductSum

C = TypeVar("C", bound=ProductSum)


class Factors(ABC, Generic[C]):
    """An element whose limbs are given, and every form that has been made from it."""

    ADD: ClassVar[Op]
    SUB: ClassVar[Op]

    def __init__(self, program: Program, field: Limbs, limbs: Sequence[Value], zero: C) -> None:
        self.program, self.field, self.zero = program, field, zero
        self.made = {limb(i): value for i, value in enumerate(limbs)}
        # Forms that a description has announced, each from two others.
        self.recipes: dict[Form, tuple[Op, Form, Form]] = {}

    def sum(self, x: Form, y: Form) -> Form:
        """Announces x + y, which costs nothing until it is asked for."""
        self.recipes.setdefault(x + y, (self.ADD, x, y))
        return x + y

    def difference(self, x: Form, y: Form) -> Form:
        self.recipes.setdefault(x - y, (self.SUB, x, y))
        return x - y

    def get(self, form: Form) -> Value:
        if form not in self.made:
            self.made[form] = self.make(form)
        return self.made[form]

    def make(self, form: Form) -> Value:
        for known, value in self.made.items():
            if form - known in self.made:
                return self.program.emit(self.ADD, value, self.made[form - known])
        if form in self.recipes:
            op, x, y = self.recipes[form]
            return self.program.emit(op, self.get(x), self.get(y))
        (index, times), *rest = form.terms
        if rest:
            first = times * limb(index)
            return self.program.emit(self.ADD, self.get(first), self.get(form - first))
        return self.multiple(index, times)

    @abstractmethod
    def multiple(self, index: int, times: int) -> Value:
        """Of one limb."""


class Loader(Protocol[C]):
    def __call__(self, array: str, lift: Sequence[int] = ()) -> Factors[C]:
        """The element at an argument. Were limb i raised by lift[i] times a large number, every
        difference that is then asked for would be positive."""
