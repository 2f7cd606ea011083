"""The prover must refuse kernels with planted faults. The argument is the library's path."""

import sys
import tempfile
import unittest
from functools import partial
from pathlib import Path

from prover import claims
from prover.__main__ import ARMV7, X86
from prover.algebra import ProofError
from prover.field import ROOT, Field
from prover.x86 import Library

SRC = ROOT / "src"


def altered_header(name, old, new, flags):
    text = (SRC / name).read_text()
    assert old in text
    with tempfile.TemporaryDirectory() as folder:
        header = Path(folder) / "field.h"
        header.write_text(text.replace(old, new, 1))
        return Field(header, flags, None)


def altered_assembly(name, symbol, old, new):
    """A field whose kernel has its middle `old` instruction turned into `new`."""
    library = Library(LIBRARY)
    listing = library.listing(symbol)
    places = [i for i, line in enumerate(listing) if line.split()[0] == old]
    place = places[len(places) // 2]
    listing[place] = listing[place].replace(old, new, 1)
    return Field(SRC / name, [*X86, "-DHC_HAVE_NASM"], library)


class PlantedFaults(unittest.TestCase):
    def refuses(self, field, message, magnitude=None):
        claim = partial(claims.product, magnitude=magnitude or field.fact("headroom"))
        with self.assertRaisesRegex(ProofError, message):
            field.prove(claim)

    def test_a_wrong_sign_breaks_the_identity(self):
        field = altered_header("generic/64/p448.h", "low -= product", "low += product", X86)
        self.refuses(field, "not the expected polynomial")

    def test_too_much_headroom_overflows_a_signed_word(self):
        self.refuses(Field(SRC / "generic/64/p521.h", X86, None), "may overflow", magnitude=6)

    def test_a_carry_cut_to_one_word_is_lost(self):
        old, new = "add_carry(result, 0, high)", "add_carry(result, 0, (int64_t)high)"
        self.refuses(altered_header("generic/64/p448.h", old, new, X86), "not the expected")

    def test_a_limb_left_uncarried_is_out_of_bounds(self):
        old, new = "add_carry(result, 0, high)", "result->limb[0] += (int64_t)high"
        self.refuses(
            altered_header("generic/64/p448.h", old, new, X86), "limb 0 is in", magnitude=1
        )

    def test_too_much_headroom_wraps_a_vector_lane(self):
        avx2 = Field(SRC / "x86_64/avx2/p448_lanes.h", [*X86, "-DHC_HAVE_NASM"], Library(LIBRARY))
        for field in (avx2, Field(SRC / "arm/neon/p448.h", ARMV7, None)):
            self.refuses(field, "overflow|limb|not the expected", magnitude=7)

    def test_a_dropped_carry_flag_is_found(self):
        field = altered_assembly("x86_64/bmi2/p521.h", "hc_bmi2_p521_mul", "adc", "add")
        self.refuses(field, "not the expected polynomial")

    def test_an_unsigned_vector_product_is_found(self):
        field = altered_assembly(
            "x86_64/avx2/p448_lanes.h", "hc_avx2_p448_mul", "vpmuldq", "vpmuludq"
        )
        self.refuses(field, "limb|not the expected polynomial")


if __name__ == "__main__":
    LIBRARY = Path(sys.argv.pop(1))
    unittest.main()
