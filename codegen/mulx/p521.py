"""p = 2^521 - 1 in 8 full words and a top word, below 1100 m at magnitude m <= 7."""

from itertools import pairwise

from .function import Function, Number, in_memory
from .products import add_row, first_row, rows

WORDS = 9
TOP_BITS = 9


def split_corner(f: Function, a_top: str, b_top: str) -> tuple[str, str]:
    """The product of the top words, below 2^26, is worth 2^1024, and 2^1042 = 1. Gives its bits
    from 18 up, which go to word 0, and the rest. So one fold will finish the reduction."""
    f.note("the product of the top words")
    wrapped = f.copy(a_top)
    f.op("imul", wrapped, b_top)
    kept = f.copy(wrapped)
    f.op("and", kept, (1 << 2 * TOP_BITS) - 1)
    f.op("shr", wrapped, 2 * TOP_BITS)
    return f.spill(wrapped), f.spill(kept)


def reduce(f: Function, product: Number, corner: str) -> None:
    """Word 16 ends below 2^18 + 2 * 7700, so the top word is at most 511 + 542 + 1."""
    f.note("add the bits from 521 up to those below")
    high = product[WORDS - 1 :]
    f.op("add", high[-1], corner)
    f.op("mov", "rdx", high[0])
    f.op("and", "edx", (1 << TOP_BITS) - 1)
    for word, above in pairwise(high):
        f.op("shrd", word, above, TOP_BITS)
    f.op("shr", high[-1], TOP_BITS)
    f.chain("add", high, [*product[: WORDS - 1], "rdx"])
    f.store_result(high)


def mul(f: Function) -> None:
    f.spill_result_pointer()
    a, b = in_memory("rsi", WORDS), in_memory(f.copy("rdx"), WORDS)
    wrapped, corner = split_corner(f, a[-1], b[-1])
    product = rows(f, a[:-1], b, wrapped)
    f.note("row 8, without the corner")
    f.op("mov", "rdx", a[-1])
    product[WORDS - 1 :] = add_row(f, product[WORDS - 1 :], b[:-1])
    reduce(f, product, corner)


def sqr(f: Function) -> None:
    """Row i is a_i (a_i + 2^64 * twice the words above), which needs no doubling afterwards."""
    f.spill_result_pointer()
    a = in_memory("rsi", WORDS)
    wrapped, corner = split_corner(f, a[-1], a[-1])
    f.note("double the words from 1 up")
    doubled = [f.copy(word) for word in a[1:]]
    f.chain("add", doubled, doubled)
    f.release(doubled[0])
    doubled = [f.spill(word) for word in doubled[1:]]  # words 2 to 8
    product: Number = []
    for i in range(WORDS - 1):
        f.note(f"row {i}")
        f.op("mov", "rdx", a[i])
        first = f.copy(a[i + 1])
        f.op("add", first, first)
        factors = ["rdx", first, *doubled[i:]]
        row = add_row(f, product[2 * i :], factors) if i else first_row(f, factors, wrapped)
        f.release(first)
        product[2 * i :] = [*map(f.spill, row[:2]), *row[2:]] if 2 * i < WORDS - 1 else row
    reduce(f, product, corner)


def fold(f: Function, words: Number) -> None:
    """Moves the bits from 521 up to word 0, which leaves a top word of at most 512."""
    f.note("fold the top word")
    f.op("mov", "rdx", words[-1])
    f.op("shr", "rdx", TOP_BITS)
    f.op("and", words[-1], (1 << TOP_BITS) - 1)
    f.chain("add", words, ["rdx", *["0"] * (WORDS - 1)])
    f.store_result(words)


def mul_small(f: Function) -> None:
    """The top word times c is below 2^33, so the row's tenth word is 0."""
    f.op("mov", "edx", "edx")
    fold(f, first_row(f, in_memory("rsi", WORDS))[:WORDS])


def carry(f: Function) -> None:
    fold(f, f.copy_argument(WORDS))


def add(f: Function) -> None:
    """Lazy: the top word has room."""
    r, a, b = (in_memory(pointer, WORDS) for pointer in ("rdi", "rsi", "rdx"))
    word = f.take()
    for j in range(WORDS):
        f.op("mov", word, a[j])
        f.op("adc" if j else "add", word, b[j])
        f.op("mov", r[j], word)


def sub(f: Function) -> None:
    """The difference's top word is signed. Folding all but one of its multiples of 2^521 leaves
    a top word from 511 to 1024, so the result is positive."""
    words = f.copy_argument(WORDS)
    f.chain("sub", words, in_memory("rdx", WORDS))
    f.note("fold the signed top word")
    f.op("lea", "rdx", f"[{words[-1]} - {1 << TOP_BITS}]")
    f.op("sar", "rdx", TOP_BITS)
    f.op("and", words[-1], (1 << TOP_BITS) - 1)
    f.op("add", words[-1], 1 << TOP_BITS)
    sign = f.copy("rdx")
    f.op("sar", sign, 63)
    f.chain("add", words, ["rdx", *[sign] * (WORDS - 1)])
    f.store_result(words)


KERNELS = (mul, sqr, mul_small, carry, add, sub)
