"""Build and verify multipliers, and print their gate counts beside the paper's."""

import argparse
import sys

from .recursions import bound, smallest_circuit

PAPER = {28: 956, 128: 11486, 163: 16923, 193: 21865, 194: 21906, 251: 33096, 512: 98018}
"""Every M(n) that Bernstein's "Batch binary Edwards" states."""

LARGEST = 1000


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m codegen.bitslice", description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, metavar="BITS", default=list(PAPER))
    sizes = parser.parse_args().sizes
    if not all(1 <= size <= LARGEST for size in sizes):
        parser.error(f"a size is from 1 to {LARGEST} bits")

    print("| bits | schoolbook | by the recurrences | built and verified | the paper |")
    print("|---:|---:|---:|---:|---:|")
    reached = True
    for size in sizes:
        gates = len(smallest_circuit(size).gates)
        reached &= gates <= PAPER.get(size, gates)
        counts = (size, 2 * size * size - 2 * size + 1, bound(size), gates, PAPER.get(size))
        print("|", " | ".join(f"{count:,}" if count else "" for count in counts), "|")
    return 0 if reached else 1


if __name__ == "__main__":
    sys.exit(main())
