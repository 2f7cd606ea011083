"""The prover must refuse kernels with planted faults. The argument is the library's path."""

import random
import re
import sys
import tempfile
import unittest
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from unittest import mock

from prover import doubles, manifest
from prover.__main__ import BUILDS, field_jobs, provable
from prover.algebra import ProofError, Value
from prover.bits import BITWISE, Bits, Machine
from prover.claims import field as claims
from prover.claims.reduction import reduction_contract
from prover.claims.repunit import BY_SHIFT, BY_WORD, Parameters, Repunits
from prover.claims.scalar import scalar_contract
from prover.claims.wide import wide_contract
from prover.claims.words import word_contract
from prover.field import Field
from prover.intrinsics import multiply_add
from prover.run import AARCH64, ARMV7, IFMA, ROOT, X86, compiled
from prover.x86 import Library

SRC = ROOT / "src"


@contextmanager
def altered(name, old, new):
    """A folder with a changed copy of one file of src, to be searched first."""
    text = (SRC / name).read_text()
    assert old in text
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / name
        copy.parent.mkdir(parents=True)
        copy.write_text(text.replace(old, new, 1))
        yield Path(folder)


def altered_header(name, old, new, flags):
    with altered(name, old, new) as folder:
        return Field(folder / name, flags, None)


def altered_field(header, name, old, new, flags=X86):
    with altered(name, old, new) as folder:
        return Field(SRC / header, [*flags, f"-I{folder}"], None)


def altered_unit(harness, name, old, new, flags=X86):
    with altered(name, old, new) as folder:
        return compiled(harness, [*flags, f"-I{folder}"])


def altered_repunits(name, old, new):
    with altered(f"grp/{name}", old, new) as folder:
        return Repunits([f"-I{folder}"])


def proofs_of(field, contract):
    return ((name, partial(field.prove, claim)) for name, claim in contract(field))


def altered_assembly(name, symbol, old, new, flags=X86):
    """A field whose kernel has its middle `old` instruction turned into `new`."""
    library = Library(LIBRARY)
    listing = library.listing(symbol)
    places = [i for i, line in enumerate(listing) if line.split()[0] == old]
    place = places[len(places) // 2]
    listing[place] = listing[place].replace(old, new, 1)
    return Field(SRC / name, [*flags, "-DHC_HAVE_NASM"], library)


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

    def test_faults_in_neon_assembly_are_found(self):
        for old, new, message in (
            ("vmlal.s32", "vmlsl.s32", "not the expected"),
            ("vrsra.s64", "vsra.s64", "limb|not the expected"),
            ("vmull.s32", "vmull.u32", "no model"),
            ('"d30", ', "", "compiler is not told"),
        ):
            name = "arm/neon/generated/p448.h"
            kernels = (SRC / name).read_text().partition("limbs_mul")[2]
            fault = kernels.replace(old, new, 1)
            with self.subTest(old):
                field = altered_field("arm/neon/p448.h", name, kernels, fault, ARMV7)
                self.refuses(field, message, magnitude=3)

    def test_a_square_beside_a_product_that_drops_its_last_carry_is_found(self):
        old = " + LIMB_WRAP(2 * i) * over[HALF - 1]"
        field = altered_field("arm/hybrid/p448.h", "arm/hybrid/beside.h", old, "", AARCH64)
        with self.assertRaisesRegex(ProofError, "not the expected"):
            field.prove(partial(claims.product_and_square, magnitude=3, places="rs"))

    def test_a_dropped_carry_flag_is_found(self):
        field = altered_assembly("x86_64/bmi2/p521.h", "hc_bmi2_p521_mul", "adc", "add")
        self.refuses(field, "not the expected polynomial")

    def test_an_unsigned_vector_product_is_found(self):
        field = altered_assembly(
            "x86_64/avx2/p448_lanes.h", "hc_avx2_p448_mul", "vpmuldq", "vpmuludq"
        )
        self.refuses(field, "limb|not the expected polynomial")


class Refusals(unittest.TestCase):
    def refuses(self, proofs, names, message):
        """Requires that one of the proofs whose names match fails, with this message."""
        with self.assertRaisesRegex(ProofError, message):
            for name, proof in proofs:
                if re.match(names, name):
                    proof()


class AliasingAndSelection(Refusals):
    def test_an_output_written_before_the_inputs_are_read_is_found(self):
        old = "r->limb[i] = a->limb[i] + b->limb[i];"
        new = "r->limb[i] = a->limb[i], r->limb[i] += b->limb[i];"
        field = altered_field("generic/64/p448.h", "field/limbwise.h", old, new)
        proofs = dict(proofs_of(field, claims.contract))
        proofs["add in aab"]()
        self.refuses(proofs.items(), "add in bab", "not the expected")

    def test_assembly_that_needs_a_copy_of_its_input_is_found(self):
        with altered("x86_64/avx2/row.h", "IN_PLACE 0", "IN_PLACE 1") as folder:
            flags = [*X86, "-DHC_HAVE_NASM", f"-I{folder}"]
            field = Field(SRC / "x86_64/avx2/p448_lanes.h", flags, Library(LIBRARY))
        proofs = dict(proofs_of(field, claims.contract))
        proofs["mul in rab"]()
        self.refuses(proofs.items(), "mul in (aab|bab)", "limb|not the expected")

    def test_a_mask_cut_to_half_a_word_is_found(self):
        field = altered_field(
            "generic/64/p448.h", "field/limbwise.h", "(fe_limb)mask", "(uint32_t)mask"
        )
        self.refuses(proofs_of(field, claims.contract), "select", "limb|not the expected")


class Ifma(Refusals):
    HEADER = "x86_64/ifma/p25519_lanes.h"

    def refuses_change(self, kernel, old, new):
        field = altered_assembly(self.HEADER, f"hc_ifma8_p25519_{kernel}", old, new, IFMA)
        self.refuses(proofs_of(field, claims.contract), kernel, "limb|not the expected")

    def test_a_factor_is_cut_to_52_bits(self):
        for most, exact in ((2**52 - 1, True), (2**52, False)):
            machine, zero = Machine(), Bits.of(0, 64)
            x, y = machine.variable(0, most), machine.variable(0, 2**52 - 1)
            low, high = (
                machine.unsigned(multiply_add(machine, high, zero, Bits.of(x, 64), Bits.of(y, 64)))
                for high in (False, True)
            )
            self.assertEqual((low + (high << 52) - x * y).constant == 0, exact)

    def test_a_limb_below_the_bias_is_found_in_both_forms(self):
        for flags in (IFMA, [*IFMA, "-DHC_HAVE_NASM"]):
            field = Field(SRC / self.HEADER, flags, Library(LIBRARY))
            with self.assertRaisesRegex(ProofError, "limb|not the expected"):
                field.prove(partial(claims.square, magnitude=8, in_place=False))

    def test_the_wrong_half_of_a_product_is_found(self):
        self.refuses_change("mul", "vpmadd52huq", "vpmadd52luq")

    def test_an_unsigned_carry_is_found(self):
        self.refuses_change("carry", "vpsraq", "vpsrlq")


class Fma(Refusals):
    HEADER, FLAGS = "x86_64/fma/p25519_lanes.h", BUILDS["fma"]["fma"]

    def test_a_column_past_53_bits_loses_its_low_ones(self):
        field = Field(SRC / self.HEADER, self.FLAGS, Library(LIBRARY))
        with self.assertRaisesRegex(ProofError, "limb|not the expected"):
            field.prove(partial(claims.product, magnitude=7))

    def test_a_wrong_sign_or_order_of_operands_is_found(self):
        for old, new in ("vsubpd", "vaddpd"), ("vfmadd231pd", "vfmadd213pd"):
            field = altered_assembly(self.HEADER, "hc_fma_p25519_mul", old, new, self.FLAGS)
            self.refuses(proofs_of(field, claims.contract), "mul in rab", "limb|not the expected")

    def test_a_subnormal_or_infinite_number_is_refused(self):
        machine, zero = Machine(), Bits.of(0, 64)
        for exponent in -600, 600:
            x = doubles.of(machine.variable(-3, 3), exponent)
            with self.assertRaisesRegex(ProofError, "subnormal or infinite"):
                doubles.multiply_add(machine, x, x, zero, (1, 1))
        for word in 1, 0x7FF << 52:
            with self.assertRaisesRegex(ProofError, "one normal number"):
                doubles.read(machine, Bits.of(word, 64))

    def test_the_model_allows_each_sum_that_the_cpu_gives(self):
        chance = random.Random(1)
        for _ in range(2000):
            x, y = (chance.randint(-(2**53), 2**53) >> chance.randrange(53) for _ in range(2))
            shift, machine = chance.randrange(60), Machine()
            a, b = doubles.of(machine.variable(x, x), shift), doubles.of(machine.variable(y, y))
            model, real = doubles.read(machine, doubles.add(machine, a, b, 1)), x * 2.0**shift + y
            digits, rest = divmod(int(real), 1 << model.exponent)
            self.assertTrue(rest == 0 and model.digits.low <= digits <= model.digits.high)


class FinalReduction(Refusals):
    def refuses_change(self, name, old, new, names, message):
        field = altered_field("generic/64/p448.h", f"field/{name}", old, new)
        self.refuses(proofs_of(field, reduction_contract), names, message)

    def test_leaving_p_itself_unreduced_is_found(self):
        self.refuses_change("packed.h", "over + 1)", "over)", "packed", "the remainder is in")

    def test_a_bias_that_is_no_multiple_of_p_is_found(self):
        old, new = "+= INT64_C(1) << 62;", "+= (INT64_C(1) << 62) + 1;"
        self.refuses_change("packed.h", old, new, "packed", "the remainder|not the expected")

    def test_decoding_that_accepts_p_is_found(self):
        self.refuses_change("element.c", "borrow = 0", "borrow = 1", "decode", "the number is in")

    def test_an_encoding_in_the_wrong_radix_is_found(self):
        old, new = "WORDS, prime->radix, a", "WORDS, prime->radix + 1, a"
        self.refuses_change("element.c", old, new, "encode", "not the expected")


class Montgomery(Refusals):
    def refuses_change(self, name, old, new, names, message):
        field = altered_field("generic/64/p384.h", name, old, new)
        self.refuses(proofs_of(field, claims.contract), names, message)

    def test_a_wrong_square_of_the_factor_is_found(self):
        old, new = "SQUARE {0xfe000000010000", "SQUARE {0xfe000000010001"
        self.refuses_change("field/generated/p384.h", old, new, "gather", "not the expected")

    def test_a_factor_left_in_a_stored_value_is_found(self):
        self.refuses_change("field/packed.h", "a = &plain;", "", "scatter", "not the expected")

    def test_a_constant_with_half_the_factor_is_found(self):
        old, new = "BITS - FE_BITS)", "BITS - FE_BITS - 1)"
        self.refuses_change("field/packed.h", old, new, "set", "not the expected")

    def test_a_digit_that_does_not_clear_its_column_is_found(self):
        field = altered_header("generic/64/p384.h", "<< 32) + 1", "<< 32) - 1", X86)
        self.refuses(proofs_of(field, claims.contract), "mul in rab", "not the expected")

    def test_a_dropped_borrow_in_the_reduction_is_found(self):
        field = altered_assembly("x86_64/adx/p384.h", "hc_adx_p384_sqr", "sbb", "sub")
        self.refuses(proofs_of(field, claims.contract), "sqr apart", "not the expected")

    def test_a_final_reduction_that_leaves_p_is_found(self):
        field = altered_field("generic/64/p384.h", "field/packed.h", "over + 1)", "over)")
        self.refuses(proofs_of(field, reduction_contract), "packed", "the remainder is in")

    def test_a_remainder_cut_to_the_words_of_a_full_order_is_found(self):
        old, new = "kept = order->bits / 64 + 1", "kept = k"
        module = altered_unit("scalar.c", "curve/scalar/scalar.c", old, new)
        self.refuses(scalar_contract(module, "hc_order_p384"), "reduce_words", "not the expected")


class Manifest(unittest.TestCase):
    def test_every_field_header_is_proved(self):
        headers = {h for h in SRC.glob("*/*/p*.h") if re.fullmatch(r"p\d+(_lanes)?", h.stem)}
        headers -= set(SRC.glob("*/generated/*"))
        self.assertLessEqual(headers, {provable(header)[1] for _, header in manifest.fields()})

    def test_a_backend_that_the_prover_does_not_know_stops_it(self):
        with mock.patch.dict(BUILDS), self.assertRaisesRegex(SystemExit, "has adx"):
            del BUILDS["adx"]
            field_jobs(LIBRARY)


class Scalars(Refusals):
    def refuses_change(self, name, old, new, names, message):
        module = altered_unit("scalar.c", f"curve/scalar/{name}", old, new)
        self.refuses(scalar_contract(module, "hc_order_448"), names, message)

    def test_a_reciprocal_that_is_one_too_large_is_found(self):
        old, new = "0x41d542ea5343a023", "0x41d542ea5343a024"
        self.refuses_change("generated/orders.c", old, new, r"reduce_words\(18", "before the last")

    def test_an_estimate_that_needs_two_subtractions_is_found(self):
        old, new = "columns[i + 2] = words", "if (i > 0) columns[i + 2] = words"
        self.refuses_change("scalar.c", old, new, "reduce_words", "before the last")

    def test_a_word_missing_from_the_multiple_is_found(self):
        old, new = "kept - i, quotient", "kept - i - 1, quotient"
        self.refuses_change("scalar.c", old, new, "reduce_words", "not the expected")

    def test_keeping_the_wrong_side_of_the_subtraction_is_found(self):
        self.refuses_change("scalar.c", "a, &less);", "&less, a);", "reduce_once", "the result")

    def test_a_product_that_loses_its_carries_is_found(self):
        self.refuses_change("scalar.c", "product[i + k] = ", "", "product", "not the expected")

    def test_a_last_partial_word_of_bytes_left_out_is_found(self):
        old, new = "(length + 7) / 8", "length / 8"
        self.refuses_change("scalar.c", old, new, r"reduce_bytes\(114", "the expected result")

    def test_a_sum_that_skips_its_reduction_is_found(self):
        self.refuses_change(
            "scalar.c", "hc_scalar_reduce_once(r, &sum, order)", "*r = sum", "add", "not that"
        )

    def test_a_difference_left_negative_is_found(self):
        self.refuses_change("scalar.c", "value, negative", "value, 0", "subtract", "the result")

    def test_a_wrong_borrow_formula_is_found(self):
        module = altered_unit("scalar.c", "curve/scalar/word.h", "(~a | b)", "(a | b)")
        self.refuses(word_contract(module), "word_sub", "the error")

    def test_a_half_word_product_that_drops_a_carry_is_found(self):
        module = altered_unit("scalar.c", "curve/scalar/word.h", " + (left >> 32)", "", ARMV7)
        self.refuses(word_contract(module), "word_mul_add", "not the expected")


class RepunitFaults(Refusals):
    def refuses_extremes(self, repunits, names, message):
        self.refuses(repunits.proofs(repunits.extreme(5, "least shift")), names, message)

    def test_accepting_a_base_that_overflows_is_found(self):
        repunits = altered_repunits("parameters.c", "> 2 * word_bits", "> 2 * word_bits + 2")
        self.refuses_extremes(repunits, "mul", "limb|not the expected")

    def test_accepting_too_short_a_shift_is_found(self):
        repunits = altered_repunits("parameters.c", "> k + 2 +", "> k + 6 +")
        self.refuses_extremes(repunits, "mul", r"limb \d is in")

    def test_a_wrong_neighbour_in_an_unrolled_kernel_is_found(self):
        repunits = altered_repunits("multiply.c", "low[after]", "low[next]")
        self.refuses(repunits.proofs(next(repunits.presets())), "mul", "not the expected")

    def test_a_wrong_weight_is_found(self):
        repunits = altered_repunits("parameters.c", "weight -= term", "weight += term")
        self.refuses(repunits.proofs(Parameters(3, 1, 9, 2, BY_WORD)), "mul", "not the expected")

    def test_a_missing_reduction_is_found(self):
        repunits = altered_repunits("multiply.c", "round = 0", "round = 1")
        self.refuses(repunits.proofs(Parameters(3, 40, 3, 3, BY_SHIFT)), "mul", "not the expected")

    def test_a_sum_that_is_not_carried_is_found(self):
        repunits = altered_repunits("linear.c", "    carry(r, grp);", "")
        self.refuses_extremes(repunits, "add", r"limb \d is in")

    def test_a_signed_product_that_ignores_a_sign_is_found(self):
        module = altered_unit("wide.c", "grp/wide.h", "(a >> 63))", "0)", ARMV7)
        self.refuses(wide_contract(module), "signed_product", "not the expected")


class WordModel(unittest.TestCase):
    """Random programs on 16-bit words, run both on symbols and on Python's integers."""

    def step(self, chance, machine, a, b):
        (x, i), (y, j), count = a, b, chance.randrange(16)
        name = chance.choice([*BITWISE, "add", "sub", "shl", "shr", "sar"])
        if name in BITWISE:
            return machine.bitwise(name, x, y), BITWISE[name](i, j)
        if name in ("add", "sub"):
            sign = 1 if name == "add" else -1
            total = machine.congruent(x) + machine.congruent(y) * Value.of(sign)
            return Bits.of(total, 16), i + sign * j
        if name == "sar":
            return machine.shifted_right_signed(x, count), (i ^ 0x8000) - 0x8000 >> count
        if name == "shl":
            return x.shifted_left(count), i << count
        return x.shifted_right(count), i >> count

    def evaluate(self, machine, inputs, value):
        values = list(inputs)

        def at(polynomial):
            terms = (c * values[m[0]] if m else c for m, c in polynomial.terms.items())
            return sum(terms) >> polynomial.scale

        for dropped, bits in machine._origins.values():
            values.append(0)
            values[-1] = at(dropped) % (1 << bits)
        return at(value)

    def test_every_word_that_has_a_value_has_the_right_one_within_its_bounds(self):
        checked = 0
        for seed in range(300):
            chance, machine = random.Random(seed), Machine()
            ranges = [(0, 0xFFFF), (-300, 5), (0, 15), (-1, 0)]
            inputs = [chance.choice([*bounds, chance.randint(*bounds)]) for bounds in ranges]
            symbols = [machine.variable(*bounds) for bounds in ranges]
            pairs = zip([*symbols, -1, 0x0FF0], [*inputs, -1, 0x0FF0], strict=True)
            words = [(Bits.of(symbol, 16), number & 0xFFFF) for symbol, number in pairs]
            for _ in range(20):
                try:
                    word, number = self.step(chance, machine, *chance.choices(words, k=2))
                    words.append((word, number & 0xFFFF))
                    value = machine.unsigned(word)
                except ProofError:
                    continue
                self.assertEqual(self.evaluate(machine, inputs, value), number & 0xFFFF, seed)
                self.assertTrue(value.low <= number & 0xFFFF <= value.high, seed)
                checked += 1
        self.assertGreater(checked, 3000)


if __name__ == "__main__":
    LIBRARY = Path(sys.argv.pop(1))
    unittest.main()
