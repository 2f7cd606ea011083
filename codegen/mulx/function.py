"""A straight-line NASM function on 64-bit words: its text, its registers and its frame."""

from collections.abc import Sequence

# rdx is left out: it is the implicit factor of mulx.
CALLER_SAVED = ("rax", "rcx", "r8", "r9", "r10", "r11", "rsi", "rdi")
CALLEE_SAVED = ("rbx", "rbp", "r12", "r13", "r14", "r15")

# A number is its words, lowest first. Each is a register, a memory operand or a literal.
Number = list[str]


def in_memory(pointer: str, count: int) -> Number:
    return [f"[{pointer} + {8 * i}]" for i in range(count)]


def is_register(word: str) -> bool:
    return word in CALLER_SAVED + CALLEE_SAVED


def low_half(register: str) -> str:
    return f"{register}d" if register[1].isdigit() else f"e{register[1:]}"


class Function:
    """Arguments arrive in rdi (the result), rsi and rdx, as x86_64/abi.inc arranges."""

    def __init__(self, name: str, adx: bool) -> None:
        self.name, self.adx = name, adx
        self.lines: list[str] = []
        self.busy = {"rdi", "rsi"}
        self.touched: set[str] = set()
        self.frame = 0
        self.result = "rdi"

    def op(self, mnemonic: str, *operands: str | int) -> None:
        self.lines.append(f"    {mnemonic} {', '.join(map(str, operands))}")

    def note(self, text: str) -> None:
        self.lines.append(f"    ; {text}")

    def take(self) -> str:
        """A free register, and one that needs no saving if possible."""
        register = next(r for r in CALLER_SAVED + CALLEE_SAVED if r not in self.busy)
        self.busy.add(register)
        self.touched.add(register)
        return register

    def release(self, *words: str) -> None:
        self.busy -= set(words)

    def copy(self, word: str) -> str:
        register = self.take()
        self.op("mov", register, word)
        return register

    def copy_argument(self, count: int) -> Number:
        """The number at rsi, in registers. The last of them may be rsi itself."""
        *words, last = in_memory("rsi", count)
        registers = [self.copy(word) for word in words]
        self.release("rsi")
        return [*registers, self.copy(last)]

    def zero(self) -> str:
        """A register of 0. This also clears both carry flags."""
        register = self.take()
        self.op("xor", low_half(register), low_half(register))
        return register

    def load(self, word: str) -> str:
        return word if is_register(word) else self.copy(word)

    def spill(self, register: str) -> str:
        slot = f"[rsp + {self.frame}]"
        self.frame += 8
        self.op("mov", slot, register)
        self.release(register)
        return slot

    def chain(self, mnemonic: str, target: Sequence[str], source: Sequence[str]) -> None:
        """target += source or target -= source, leaving the last carry in CF."""
        for i, (register, word) in enumerate(zip(target, source, strict=True)):
            self.op({"add": "adc", "sub": "sbb"}[mnemonic] if i else mnemonic, register, word)

    def spill_result_pointer(self) -> None:
        self.result = self.spill(self.result)

    def store_result(self, number: Number) -> None:
        for slot, word in zip(in_memory(self.load(self.result), len(number)), number, strict=True):
            self.op("mov", slot, word)

    def render(self, arguments: int) -> str:
        saved = [register for register in CALLEE_SAVED if register in self.touched]
        header = ", ".join(map(str, [self.name, arguments, 0, self.frame, 8, *saved]))
        return "\n".join([f"FUNCTION {header}", *self.lines, "END_FUNCTION\n"])
