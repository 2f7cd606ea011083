"""Orders a circuit's gates and assigns x86 vector registers to them."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from .circuit import Circuit, Op, Wire

REGISTERS = 16


def order_gates(circuit: Circuit, goals: Iterable[Wire]) -> list[Wire]:
    """Compute each goal depth first; add two products as soon as both exist."""
    linear = circuit.linear_in(circuit.f) | circuit.linear_in(circuit.g)
    readers = defaultdict(list)
    for wire, gate in circuit.gates.items():
        readers[gate.left].append(wire)
        readers[gate.right].append(wire)
    done = {*circuit.f, *circuit.g}
    order = []

    def compute(wire: Wire) -> None:
        if wire in done:
            return
        for source in circuit.gates[wire][1:]:
            compute(source)
        if wire in done:
            return
        done.add(wire)
        order.append(wire)
        if wire not in linear:
            for reader in readers[wire]:
                if done.issuperset(circuit.gates[reader][1:]):
                    compute(reader)

    for goal in (*goals, *circuit.product):
        compute(goal)
    return order


class Slot(NamedTuple):
    """One vector in memory. The arrays are f, g, product and spill."""

    array: str
    offset: int


class Instruction(NamedTuple):
    """target = left op right, or a move from `right` if there is no op. An int is a register."""

    op: Op | None
    target: int | Slot
    left: int | None
    right: int | Slot


class Allocator:
    """Belady's rule, for a machine whose second operand may be in memory."""

    def __init__(self, circuit: Circuit, order: list[Wire]) -> None:
        self.code: list[Instruction] = []
        self.spill_slots = 0
        self._time = 0
        self._register: dict[Wire, int] = {}
        self._memory = {wire: Slot("f", i) for i, wire in enumerate(circuit.f)}
        self._memory |= {wire: Slot("g", i) for i, wire in enumerate(circuit.g)}
        self._uses: dict[Wire, list[int]] = defaultdict(list)
        for time, wire in enumerate(order):
            for source in circuit.gates[wire][1:]:
                self._uses[source].append(time)

        for time, wire in enumerate(order):
            self._time = time
            self._run(wire, *circuit.gates[wire])
            if wire in circuit.product:
                self._store(wire, Slot("product", circuit.product.index(wire)))
                self._release_if_dead(wire)

    def _next_use(self, wire: Wire) -> int | None:
        uses = self._uses[wire]
        position = bisect_right(uses, self._time)
        return uses[position] if position < len(uses) else None

    def _place(self, wire: Wire) -> int | Slot:
        if wire in self._register:
            return self._register[wire]
        return self._memory[wire]

    def _release_if_dead(self, wire: Wire) -> None:
        if self._next_use(wire) is None:
            self._register.pop(wire, None)
            self._memory.pop(wire, None)

    def _store(self, wire: Wire, slot: Slot) -> None:
        self.code.append(Instruction(None, slot, None, self._register[wire]))
        self._memory[wire] = slot

    def _free_register(self, keep: Iterable[Wire]) -> int:
        if free := set(range(REGISTERS)) - set(self._register.values()):
            return min(free)
        candidates = (wire for wire in self._register if wire not in keep)
        victim = max(candidates, key=lambda wire: self._next_use(wire) or 0)
        if victim not in self._memory:
            taken = set(self._memory.values())
            offset = next(i for i in range(len(taken) + 1) if Slot("spill", i) not in taken)
            self.spill_slots = max(self.spill_slots, offset + 1)
            self._store(victim, Slot("spill", offset))
        return self._register.pop(victim)

    def _run(self, wire: Wire, op: Op, left: Wire, right: Wire) -> None:
        if left not in self._register and right in self._register:
            left, right = right, left
        if left not in self._register:
            self._register[left] = self._free_register(keep=())
            self.code.append(Instruction(None, self._register[left], None, self._memory[left]))
        dying = [w for w in (left, right) if w in self._register and self._next_use(w) is None]
        target = self._register[dying[0]] if dying else self._free_register(keep=(left,))
        self.code.append(Instruction(op, target, self._register[left], self._place(right)))
        self._release_if_dead(left)
        self._release_if_dead(right)
        self._register[wire] = target
