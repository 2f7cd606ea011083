"""p = 2^448 - 2^224 - 1 in 7 full words. Every input and output is any number below 2^448."""

from .function import Function, Number, in_memory
from .products import first_row, rows, square

WORDS = 7


def fold(f: Function, mnemonic: str, words: Number, carry: str) -> None:
    """Adds or subtracts carry (1 + phi), where phi = 2^224, and a carry below 2^31 is worth 2^448.

    If that wraps around, the number ends less than 2^255 from the point where it wrapped. So the
    second fold stays within the low four words.
    """
    f.note("fold the carry")
    shifted = f.take()
    f.op("rorx", shifted, carry, 32)
    f.chain(mnemonic, words, [carry, "0", "0", shifted, "0", "0", "0"])
    f.note("fold once more; word 3 cannot carry")
    f.op("mov", carry, 0)
    f.op("adc", carry, carry)
    f.op("rorx", shifted, carry, 32)
    f.chain(mnemonic, words[:4], [carry, "0", "0", shifted])
    f.store_result(words)


def reduce(f: Function, product: Number) -> None:
    """With the high half H = H0 + H1 phi, H 2^448 = (H1 + H0 phi) + H + H1 phi."""
    low, high = product[:WORDS], product[WORDS:]
    f.release("rsi")
    f.note("swap the halves of the high half")
    total: Number = []
    for j in range(WORDS):
        total.append(f.copy(high[(j + 3) % WORDS]))
        f.op("shrd", total[j], high[(j + 4) % WORDS], 32)
    f.note("add the low half, the high half and the top quarter")
    f.op("xor", "edx", "edx")
    for addend in (low, high):
        f.chain("add", total, addend)
        f.op("adc", "rdx", 0)
    f.op("shr", high[3], 32)
    f.op("shl", high[3], 32)
    f.chain("add", total[3:], high[3:])
    f.op("adc", "rdx", 0)
    f.release(*high)
    fold(f, "add", total, "rdx")


def mul(f: Function) -> None:
    f.spill_result_pointer()
    b = f.copy("rdx")
    product = rows(f, in_memory("rsi", WORDS), in_memory(b, WORDS))
    f.release(b)
    reduce(f, product)


def sqr(f: Function) -> None:
    f.spill_result_pointer()
    reduce(f, square(f, in_memory("rsi", WORDS)))


def mul_small(f: Function) -> None:
    f.op("mov", "edx", "edx")
    *words, carry = first_row(f, in_memory("rsi", WORDS))
    fold(f, "add", words, carry)


def add_or_sub(f: Function, mnemonic: str) -> None:
    words = f.copy_argument(WORDS)
    f.chain(mnemonic, words, in_memory("rdx", WORDS))
    f.op("mov", "edx", 0)
    f.op("adc", "rdx", "rdx")
    fold(f, mnemonic, words, "rdx")


def add(f: Function) -> None:
    add_or_sub(f, "add")


def sub(f: Function) -> None:
    add_or_sub(f, "sub")


KERNELS = (mul, sqr, mul_small, add, sub)
