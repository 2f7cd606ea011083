"""How a prime field is cut into signed limbs, on any target, and linear forms in those limbs."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, starmap

# The largest magnitude that sums may reach: FE_CAPACITY.
CAPACITY = 7


@dataclass(frozen=True)
class Limbs(ABC):
    name: str
    bits: int
    # The radix of the packed form that backends share.
    radix: int
    # Limb i counts multiples of 2^weights[i].
    weights: tuple[int, ...]
    # A carry out of the top limb goes to each of these limbs, times the number beside it.
    folds: tuple[tuple[int, int], ...]
    # The largest magnitude of a factor.
    headroom: int

    @abstractmethod
    def bound(self, limb: int) -> int:
        """The largest size of the limb at magnitude 1."""

    @property
    @abstractmethod
    def rows(self) -> tuple[tuple[int, ...], ...]:
        """The limbs that share a lane of each vector, from its low end."""

    @property
    def count(self) -> int:
        return len(self.weights)

    @property
    def words(self) -> int:
        return -(-self.bits // self.radix)

    @cached_property
    def widths(self) -> tuple[int, ...]:
        ends = (*self.weights[1:], self.bits + self.weights[0])
        return tuple(end - start for start, end in zip(self.weights, ends, strict=True))

    @cached_property
    def shares(self) -> tuple[range, ...]:
        """The limbs that each of four lanes holds, when one element is spread over them."""
        each, more = divmod(self.count, 4)
        return tuple(starmap(range, pairwise(lane * each + min(lane, more) for lane in range(5))))

    @cached_property
    def slots(self) -> tuple[tuple[int | None, ...], ...]:
        """A spread element, as the limb in each lane of each vector."""
        return tuple(
            tuple(share[depth] if depth < len(share) else None for share in self.shares)
            for depth in range(len(self.shares[0]))
        )

    def product(self, i: int, j: int) -> dict[int, int]:
        """The columns to which limb i times limb j adds, and how many times to each."""
        columns: dict[int, int] = {}

        def reduce(column: int, weight: int, times: int) -> None:
            if column < self.count:
                times <<= weight - self.weights[column]
                columns[column] = columns.get(column, 0) + times
                return
            for limb, factor in self.folds:
                moved = weight - self.bits + self.weights[limb] - self.weights[0]
                reduce(column - self.count + limb, moved, times * factor)

        reduce(i + j, self.weights[i] + self.weights[j], 1)
        return columns


@dataclass(frozen=True)
class Form:
    """The sum of coefficient times limb, over (limb, coefficient) in order."""

    terms: tuple[tuple[int, int], ...] = ()

    @staticmethod
    def of(terms: Iterable[tuple[int, int]]) -> "Form":
        total: dict[int, int] = {}
        for index, times in terms:
            total[index] = total.get(index, 0) + times
        return Form(tuple(sorted(term for term in total.items() if term[1])))

    def __add__(self, other: "Form") -> "Form":
        return Form.of(self.terms + other.terms)

    def __rmul__(self, times: int) -> "Form":
        return Form.of((index, times * own) for index, own in self.terms)

    def __neg__(self) -> "Form":
        return -1 * self

    def __sub__(self, other: "Form") -> "Form":
        return self + -other


def limb(index: int) -> Form:
    return Form(((index, 1),))


Matrix = list[list[Form]]


def matrix_of(field: Limbs) -> Matrix:
    """Entry (i, j) is what limb j of b adds to column i, as a form in the limbs of a."""
    limbs = range(field.count)
    columns = [[field.product(k, j) for k in limbs] for j in limbs]
    return [[Form.of((k, columns[j][k].get(i, 0)) for k in limbs) for j in limbs] for i in limbs]
