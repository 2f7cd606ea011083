"""Runs C over symbolic words, from its unoptimised LLVM IR. Signed overflow is an error."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from . import doubles
from .algebra import ProofError, Value
from .bits import BITWISE, Bits, Machine
from .intrinsics import intrinsic
from .llvm_syntax import Function, Module, Operand, Reader, Type
from .neon import run_neon

BINARY = {"add", "sub", "mul", "shl", "lshr", "ashr", "and", "or", "xor"}
BINARY |= {"udiv", "urem", "sdiv", "srem", "fadd", "fsub"}
CASTS = {"bitcast", "ptrtoint", "inttoptr", "trunc", "zext", "sext"}
RING = {"add": operator.add, "sub": operator.sub, "mul": operator.mul}
FILLERS = {"ret": ("void",), "switch": ("[", "]")}
VOID = Type(0, 8)

Assembly = Callable[[str, list[Bits]], None]
Hook = Callable[..., Bits | None]


@dataclass
class Instruction:
    result: str | None
    opcode: str
    type: Type = VOID  # of the result, or of what is allocated or indexed
    operands: list[Operand] = field(default_factory=list)
    words: list[str] = field(default_factory=list)  # labels, indices, a callee or a predicate
    no_wrap: bool = False
    line: str = ""


def parse(module: Module, line: str) -> Instruction:
    reader = Reader(module, line)
    result = reader.next() if line.startswith("%") else None
    reader.accept("=")
    it = Instruction(result, reader.next(), line=line)
    it.no_wrap = reader.accept("nsw")
    if it.opcode in BINARY or it.opcode == "icmp":
        it.words = [reader.next()] if it.opcode == "icmp" else []
        it.type = reader.type()
        it.operands = [reader.operand(it.type), reader.operand(it.type)]
    elif it.opcode in CASTS:
        it.operands, _, it.type = [reader.operand()], reader.next(), reader.type()
    elif it.opcode == "call":
        it.type, it.words = reader.type(), [reader.next()]
        if it.words == ["asm"]:
            it.words += [reader.next().strip('"'), reader.next().strip('"')]
        reader.next()
        it.operands = list(reader.operands(")"))
        if it.words[0].startswith("%"):
            it.operands.append(Operand(VOID, it.words[0]))
    elif it.opcode == "phi":
        it.type = reader.type()
        while reader.accept("["):
            it.operands.append(reader.operand(it.type))
            it.words.append(reader.next())
            reader.next()
    elif it.opcode in ("alloca", "load", "getelementptr"):
        it.type = reader.type()
    while reader.tokens:
        if reader.accept("label") or reader.tokens[-1].isdigit():
            it.words.append(reader.next())
        elif not any(map(reader.accept, FILLERS.get(it.opcode, ()))):
            it.operands.append(reader.operand())
    return it


@cache
def blocks_of(module: Module, function: Function) -> dict[str, list[Instruction]]:
    """Parses a function. For speed, a local that is only loaded and stored whole leaves memory."""
    blocks = {
        label: [parse(module, line) for line in lines] for label, lines in function.blocks.items()
    }
    every = [it for block in blocks.values() for it in block]
    widths = {it.result: it.type.width for it in every if it.opcode == "alloca" and not it.operands}
    for it in every:
        others = it.operands
        if it.opcode in ("load", "store"):
            moved = it.type if it.opcode == "load" else it.operands[0].type
            if widths.get(it.operands[-1].text) == moved.width:
                others = it.operands[:-1]
        for operand in others:
            widths.pop(operand.text, None)
    for it in every:
        if it.opcode == "alloca" and it.result in widths:
            it.opcode, it.operands = "copy", [Operand(it.type, "undef")]
        elif it.opcode == "load" and it.operands[0].text in widths:
            it.opcode = "copy"
        elif it.opcode == "store" and it.operands[1].text in widths:
            it.opcode, it.result = "copy", it.operands.pop().text
    return blocks


class Interpreter:
    def __init__(self, module: Module, machine: Machine, assembly: Assembly) -> None:
        self.module, self.machine, self.assembly = module, machine, assembly
        self.addresses: dict[str, int] = {}
        self.hooks: dict[str, Hook] = {}  # each is called in place of the function of its name

    def pointer(self, address: int) -> Bits:
        return Bits.of(address, self.module.pointer)

    def address(self, name: str) -> int:
        """Of a constant or a function."""
        if name not in self.addresses:
            contents = Bits.of(None, 8)
            if name not in self.module.functions:
                constant = Reader(self.module, self.module.constants[name]).operand()
                contents = self.evaluate(constant, {})
            self.addresses[name] = self.machine.allocate(contents.width // 8)
            self.machine.store(self.addresses[name], contents)
        return self.addresses[name]

    def call(self, name: str, arguments: list[Bits]) -> Bits:
        function = self.module.functions[name]
        frame = dict(zip(function.parameters, arguments, strict=True))
        blocks = blocks_of(self.module, function)
        previous, label = "", next(iter(blocks))
        while True:
            for it in blocks[label]:
                operands = it.operands
                if it.opcode == "copy":
                    frame[it.result or ""] = self.evaluate(operands[0], frame)
                    continue
                if it.opcode == "phi":
                    operands = [operands[it.words.index(previous)]]
                values = [self.evaluate(operand, frame) for operand in operands]
                try:
                    if it.opcode == "ret":
                        return Bits.join(values)
                    if it.opcode in ("br", "switch"):
                        previous, label = label, self.target(it, values)
                    else:
                        frame[it.result or ""] = self.execute(it, values)
                except ProofError as error:
                    error.add_note(f"in {name}: {it.line}")
                    raise

    @staticmethod
    def target(it: Instruction, values: list[Bits]) -> str:
        if it.opcode == "br":
            return it.words[1 - values[0].known() if values else 0]
        chosen, *cases = (value.known() for value in values)
        return it.words[cases.index(chosen) + 1 if chosen in cases else 0]

    def evaluate(self, operand: Operand, frame: dict[str, Bits]) -> Bits:
        text = operand.text
        if text[0] == "%":
            return frame[text]
        width = operand.type.width
        if text.isdigit():
            return Bits.of(int(text), width)
        if text[0] == "@":
            return self.pointer(self.address(text))
        parts = [self.evaluate(part, frame) for part in operand.parts]
        if operand.pointee:
            return self.index(operand.pointee, parts)
        if parts:
            ends = [*operand.type.offsets[1:], width]
            places = zip(parts, operand.type.offsets or [0], ends, strict=True)
            return Bits.join(part.zero_extended(end - start) for part, start, end in places)
        if text in ("undef", "poison"):
            return Bits.of(None, width)
        words = {"true": 1, "false": 0, "null": 0, "zeroinitializer": 0}
        return Bits.of(words[text] if text in words else int(text), width)

    def index(self, kind: Type, values: list[Bits]) -> Bits:
        base, first, *rest = (value.known(signed=True) for value in values)
        offset = first * kind.width
        for i in rest:
            inside = 0 <= i < len(kind.members)  # a pointer may go one past an array
            offset += kind.offsets[i] if inside else i * kind.lane
            kind = kind.members[i if inside else 0]
        return self.pointer(base + offset // 8)

    def execute(self, it: Instruction, values: list[Bits]) -> Bits:
        machine, opcode = self.machine, it.opcode
        if opcode in BINARY and not it.type.members:
            return self.binary(it, *values)
        if opcode in BINARY:
            pairs = zip(*(value.lanes(it.type.lane) for value in values), strict=True)
            return Bits.join(self.binary(it, a, b) for a, b in pairs)
        if opcode in ("trunc", "zext", "sext"):
            if values[0].constant is not None and not it.type.members:
                return Bits.of(values[0].known(opcode == "sext"), it.type.width)
            lanes, width = values[0].lanes(it.operands[0].type.lane), it.type.lane
            if opcode == "sext":
                return Bits.join(machine.sign_extended(lane, width) for lane in lanes)
            return Bits.join(lane.zero_extended(lane.width + width).cut(0, width) for lane in lanes)
        if opcode in CASTS or opcode == "phi":
            return values[0]
        if opcode == "alloca":
            count = values[0].known() if values else 1
            return self.pointer(machine.allocate(count * it.type.width // 8))
        if opcode == "load":
            return machine.load(values[0].known(), it.type.width // 8)
        if opcode == "store":
            machine.store(values[1].known(), values[0])
            return values[0]
        if opcode == "getelementptr":
            return self.index(it.type, values)
        if opcode == "icmp":
            predicate = it.words[0]
            a, b = (value.known(signed=predicate[0] == "s") for value in values)
            return Bits.of(int(getattr(operator, predicate[-2:])(a, b)), 1)
        if opcode == "select":
            return values[2 - values[0].known()]
        if opcode == "call":
            return self.invoke(it, values)
        return self.rearrange(it, values)

    def invoke(self, it: Instruction, values: list[Bits]) -> Bits:
        name = it.words[0]
        if name.startswith("%"):
            target = values.pop().known()
            name = next(symbol for symbol, address in self.addresses.items() if address == target)
        if name in self.hooks:
            return self.hooks[name](*values) or Bits([])
        if name in self.module.functions:
            return self.call(name, values)
        if name.startswith("@llvm."):
            return intrinsic(self.machine, name, it.type, [o.type for o in it.operands], values)
        if name != "asm":
            self.assembly(name[1:], values)
        elif it.words[1]:
            return run_neon(self.machine, it.words[1], it.words[2], values)
        return Bits.join(values)

    @staticmethod
    def rearrange(it: Instruction, values: list[Bits]) -> Bits:
        kind, whole = it.operands[0].type, values[0]
        if it.opcode == "shufflevector":
            lanes = Bits.join(values[:2]).lanes(kind.lane)
            picks = [lane.constant for lane in values[2].lanes(32)]
            return Bits.join(Bits.of(None, kind.lane) if i is None else lanes[i] for i in picks)
        start = 0
        for i in map(int, it.words) if it.opcode.endswith("value") else [values[-1].known()]:
            start, kind = start + kind.offsets[i], kind.members[i]
        if it.opcode.startswith("extract"):
            return whole.cut(start, kind.width)
        end = start + kind.width
        return Bits.join([whole.cut(0, start), values[1], whole.cut(end, whole.width - end)])

    def binary(self, it: Instruction, a: Bits, b: Bits) -> Bits:
        machine, opcode, width = self.machine, it.opcode, a.width
        if opcode in RING and a.constant is not None and b.constant is not None:
            exact = RING[opcode](a.known(signed=True), b.known(signed=True))
            if not it.no_wrap or -(1 << width - 1) <= exact < 1 << width - 1:
                return Bits.of(exact, width)
        if opcode in RING and it.no_wrap:
            return self.without_overflow(RING[opcode](machine.signed(a), machine.signed(b)), width)
        if opcode in RING:
            return Bits.of(RING[opcode](machine.congruent(a), machine.congruent(b)), width)
        if opcode in ("fadd", "fsub"):
            return doubles.add(machine, a, b, 1 if opcode == "fadd" else -1)
        if opcode == "shl":
            return a.shifted_left(b.known())
        if opcode == "lshr":
            return a.shifted_right(b.known())
        if opcode == "ashr":
            return machine.shifted_right_signed(a, b.known())
        if opcode in BITWISE:
            return machine.bitwise(opcode, a, b)
        x, y = a.known(opcode[0] == "s"), b.known(opcode[0] == "s")
        quotient = abs(x) // abs(y) * (1 if (x < 0) == (y < 0) else -1)
        return Bits.of(quotient if opcode.endswith("div") else x - quotient * y, width)

    def without_overflow(self, value: Value, width: int) -> Bits:
        limit = 1 << width - 1
        if not -limit <= value.low <= value.high < limit:
            value = self.machine.tightened(value)
        if not -limit <= value.low <= value.high < limit:
            raise ProofError(f"a signed {width}-bit operation may overflow")
        return Bits.of(value, width)
