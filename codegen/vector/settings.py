"""The settings of the scheduler and the allocator. They change a kernel's speed and no more."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tuning:
    # A block of a matrix is multiplied this many rows at a time, by diagonals or else by columns.
    band: int = 5
    diagonals: bool = True
    # Of every six products of doubles, how many go into their high sum by one instruction.
    fused: int = 0
    # How many multiplications ahead of its use a factor is made, as it may pass through memory.
    lead: int = 8
    # How many multiplications later a product is added up, and a carry is taken.
    product_lag: int = 1
    carry_lag: int = 2
    # How many instructions the list scheduler chooses among. More hides more latency, and spills.
    window: int = 4
    # The latencies that it assumes, in instructions. A cycle holds three.
    product_latency: int = 6
    fetch_latency: int = 3
    latency: int = 3
    # An operand in memory can often be folded, so it leaves a register as if needed this much later
    fold: int = 10
    # Whether a row that will be spilled is stored at once, so that loads fetch its high halves.
    store_early: bool = True
