"""Gives registers and stack slots to a scheduled program.

The value that is needed latest leaves its register (Belady). An operand in memory is folded into
its instruction where it can be, which costs nothing. A high half is fetched from memory where its
row is there, since that shuffle is done by the load unit and leaves the vector ports to products.
"""

from collections import defaultdict, deque
from dataclasses import dataclass, replace

from .program import ACCUMULATING, COMMUTATIVE, FETCHES, FUSED, Op, Program, Value

STACK, CONSTANTS = "stack", "constants"

# Operations whose last operand cannot be in memory.
REGISTER_ONLY = frozenset({Op.LEFT, Op.RIGHT, Op.RIGHT32, Op.STORE})
# A fetched value that will be used this often after leaving its register is worth a slot.
WORTH_A_SLOT = 5


@dataclass(frozen=True)
class Memory:
    region: str
    offset: int
    # One word, which goes to every lane.
    repeated: bool = False


@dataclass(frozen=True)
class Instruction:
    mnemonic: str
    # Registers are numbers.
    operands: tuple[int | Memory, ...]
    immediate: int | None = None


def constant_homes(program: Program) -> list[Memory]:
    """Whole vectors come first, and then the words that the target can repeat."""
    repeated = [program.target.evex and len(set(lanes)) == 1 for lanes in program.constants]
    homes, offset = {}, 0
    for index in sorted(range(len(repeated)), key=repeated.__getitem__):
        homes[index] = Memory(CONSTANTS, offset, repeated[index])
        offset += 8 if repeated[index] else program.target.bytes
    return [homes[index] for index in range(len(homes))]


class _Allocator:
    def __init__(
        self, program: Program, order: list[Value], stored_early: frozenset[Value]
    ) -> None:
        self.target, self.fold = program.target, program.tuning.fold
        self.constants = constant_homes(program)
        self.zeros = {v for v in program.values if self.target.evex and program.is_zero(v)}
        self.stored_early = stored_early
        self.code: list[Instruction] = []
        self.registers: dict[Value, int] = {}
        self.slots: dict[Value, int] = {}
        self.spilled: set[Value] = set()
        self.uses: dict[Value, deque[int]] = defaultdict(deque)
        self.fetches: dict[Value, list[Value]] = defaultdict(list)
        for position, value in enumerate(order):
            for arg in value.args:
                self.uses[arg].append(position)
            if value.op in FETCHES:
                self.fetches[value.args[0]].append(value)
        for value in order:
            self._issue(value)
            self._free_slots(value.args)

    def _home(self, value: Value) -> Memory | None:
        if value.op is Op.CONSTANT:
            return self.constants[value.number or 0]
        if value.op is Op.INPUT:
            return Memory(value.array, self.target.bytes * (value.number or 0))
        return Memory(STACK, self.target.bytes * self.slots[value]) if value in self.slots else None

    def _fetchable(self, value: Value) -> bool:
        return value.op in FETCHES and self._home(value.args[0]) is not None

    def _spill(self, value: Value) -> None:
        taken = set(self.slots.values())
        self.slots[value] = next(slot for slot in range(len(taken) + 1) if slot not in taken)
        self.spilled.add(value)
        home = Memory(STACK, self.target.bytes * self.slots[value])
        self.code.append(Instruction("vmovdqa", (home, self.registers[value])))

    def _next_need(self, value: Value) -> float:
        """When the value is next wanted in a register. One in memory can wait for a user that has
        nothing else to fold."""
        return self.uses[value][0] + (self.fold if self._home(value) else 0)

    def _free_register(self, keep: tuple[Value, ...]) -> int:
        if len(self.registers) == self.target.registers:
            victim = max((v for v in self.registers if v not in keep), key=self._next_need)
            cheap = self._fetchable(victim) and len(self.uses[victim]) < WORTH_A_SLOT
            if self._home(victim) is None and not cheap:
                self._spill(victim)
            del self.registers[victim]
        return min(set(range(self.target.registers)) - set(self.registers.values()))

    def _load(self, value: Value, keep: tuple[Value, ...]) -> None:
        if value in self.registers:
            return
        register = self._free_register(keep)
        self._copy(register, value)
        self.registers[value] = register

    def _copy(self, register: int, value: Value) -> None:
        if value in self.zeros:
            self.code.append(Instruction("vpxor", (register,) * 3))
            return
        source, mnemonic = self.registers.get(value, self._home(value)), "vmovdqa"
        if isinstance(source, Memory) and source.repeated:
            source, mnemonic = replace(source, repeated=False), Op.SPLAT64.value
        elif source is None:
            row = self._home(value.args[0])
            assert row is not None
            source = Memory(row.region, row.offset + FETCHES[value.op] * (value.number or 0))
            mnemonic = value.op.value
        self.code.append(Instruction(mnemonic, (register, source)))

    def _retire(self, args: tuple[Value, ...]) -> None:
        for arg in args:
            self.uses[arg].popleft()
        for arg in args:
            if not self.uses[arg]:
                self.registers.pop(arg, None)

    def _free_slots(self, args: tuple[Value, ...]) -> None:
        """After the instruction that reads them. A row's lasts while it may yet be fetched from."""
        for arg in args:
            for owner in (arg, *(arg.args if arg.op in FETCHES else ())):
                if not any(self.uses[value] for value in (owner, *self.fetches[owner])):
                    self.slots.pop(owner, None)

    def _operands(self, value: Value) -> list[int | Memory]:
        args = value.args[1:] if value.op in ACCUMULATING else value.args
        if value.op in COMMUTATIVE | ACCUMULATING:
            # Last goes what is best left in memory: of two that are there, the one needed later.
            def foldable(arg: Value) -> tuple[bool, int]:
                in_memory = arg not in self.registers and self._home(arg) is not None
                return in_memory, self.uses[arg][1] if len(self.uses[arg]) > 1 else 1 << 30

            args = tuple(sorted(args, key=foldable))
        for arg in args[:-1]:
            self._load(arg, value.args)
        last = args[-1]
        home = None if value.op in REGISTER_ONLY or last in self.registers else self._home(last)
        # Most vectors are used again soon, and EVEX has the registers to keep them.
        if home is not None and self.target.evex and len(self.uses[last]) > 1:
            home = home if self.uses[last][1] - self.uses[last][0] > self.fold else None
        if home is None:
            self._load(last, value.args)
        return [*(self.registers[arg] for arg in args[:-1]), home or self.registers[last]]

    def _accumulate(self, value: Value) -> None:
        """The sum takes the register of its first operand, or of a copy if that is needed again."""
        start, operands = value.args[0], self._operands(value)
        if start in self.registers and set(self.uses[start]) == {self.uses[start][0]}:
            register = self.registers[start]
        else:
            register = self._free_register(value.args)
            self._copy(register, start)
        self._retire(value.args)
        self.registers[value] = register
        self.code.append(Instruction(value.op.value, (register, *operands)))

    def _fuse(self, value: Value) -> None:
        """The result takes the register of an operand that is not needed again, or else of a copy.
        A copy is best loaded. The name's digits say which operands multiply, and which adds."""
        args = value.args

        def spent(arg: Value) -> bool:
            return arg in self.registers and len(set(self.uses[arg])) == 1

        first = max(range(3), key=lambda i: (spent(args[i]), args[i] not in self.registers))
        second, third = sorted({0, 1, 2} - {first}, key=lambda i: args[i] not in self.registers)
        self._load(args[second], args)
        if args[third] not in self.registers and self._home(args[third]) is None:
            self._load(args[third], args)
        if spent(args[first]):
            register = self.registers[args[first]]
        else:
            register = self._free_register(args)
            self._copy(register, args[first])
        last = self.registers.get(args[third], self._home(args[third]))
        assert last is not None
        form = "231" if first == 2 else "132" if second == 2 else "213"
        operands = register, self.registers[args[second]], last
        self._retire(args)
        self.registers[value] = register
        self.code.append(Instruction(f"{value.op.value}{form}pd", operands))

    def _issue(self, value: Value) -> None:
        if value.op in FUSED:
            self._fuse(value)
            return
        if value.op in ACCUMULATING:
            self._accumulate(value)
            return
        if value.op in FETCHES:
            if value.op is not Op.HIGH and not self._fetchable(value):
                self._spill(value.args[0])
            if self._fetchable(value):
                self._load(value, ())
                self._retire(value.args)
                return
        operands = self._operands(value)
        self._retire(value.args)
        if value.op is Op.STORE:
            target = Memory(value.array, self.target.bytes * (value.number or 0))
            self.code.append(Instruction("vmovdqa", (target, *operands)))
            return
        register = self._free_register(())
        self.registers[value] = register
        self.code.append(Instruction(value.op.value, (register, *operands), value.number))
        if value in self.stored_early:
            self._spill(value)


def allocate(program: Program, order: list[Value]) -> list[Instruction]:
    trial = _Allocator(program, order, frozenset())
    if not program.tuning.store_early:
        return trial.code
    rows = frozenset(value for value in trial.spilled if trial.fetches[value])
    return _Allocator(program, order, rows).code
