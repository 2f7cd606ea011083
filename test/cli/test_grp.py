"""highcurve grp check and search, against the paper's tables and a search by brute force."""

from support import REFUSED, WRONG_USAGE, CommandTest


def repunit(limbs: int, base: int) -> int:
    return sum(base**i for i in range(limbs))


def is_probable_prime(number: int) -> bool:
    return all(pow(base, number - 1, number) == 1 for base in (3, 5, 17, 101, 103))


def line(limbs: int, shift: int, cofactor: int) -> str:
    p = repunit(limbs, cofactor << shift)
    return f"limbs={limbs} shift={shift} cofactor={cofactor} p={p:#x}"


class Check(CommandTest):
    def test_a_stable_prime_is_accepted_and_printed(self) -> None:
        for limbs, shift, cofactor, bits in [
            (11, 42, 513, 511),
            (5, 59, 3, 243),
            (11, 34, 15, 380),
        ]:
            output = self.highcurve(*f"grp check -n {limbs} -l {shift} -c {cofactor}".split())
            expected = [f"stable and prime, {bits} bits", line(limbs, shift, cofactor)]
            self.assertEqual(output.splitlines(), expected)

    def test_the_reductions_and_the_method_decide_what_is_stable(self) -> None:
        prime = f"grp check --limbs 5 --shift 2 --cofactor {7 << 50}".split()
        self.assert_fails(REFUSED, "--reductions 59 would do", *prime)
        self.assert_fails(REFUSED, "(7.2)", *prime, "--reductions", "58")
        self.assertIn("220 bits", self.highcurve(*prime, "--reductions", "59"))
        self.assertIn("220 bits", self.highcurve(*prime, "--method", "word"))

    def test_each_failed_condition_is_named(self) -> None:
        for cause, options in [
            ("odd prime", "-n 9 -l 42 -c 513"),
            ("at most 127", "-n 131 -l 42 -c 513"),
            ("at least 4", "-n 11 -l 42 -c 0"),
            ("(7.1)", "-n 11 -l 52 -c 513"),
            ("(7.1)", "-n 11 -l 42 -c 513 --word-bits 32"),
            ("(7.1)", f"-n 11 -l {2**32 - 1} -c {2**64 - 1}"),
            ("(7.2)", "-n 11 -l 20 -c 513000"),
            ("is not prime", "-n 11 -l 42 -c 514"),
            ("is not prime", "-n 5 -l 25 -c 1"),  # it passes Fermat's test to base 2
        ]:
            with self.subTest(options):
                self.assert_fails(REFUSED, cause, "grp", "check", *options.split())

    def test_wrong_usage_is_named(self) -> None:
        for cause, options in [
            ("--cofactor", "check -n 11 -l 42"),
            ("--cofactor", "check -n 11 -l 42 -c -1"),
            ("--cofactor", f"check -n 11 -l 42 -c {2**64 + 513}"),
            ("--limbs", f"check -n {2**32 + 11} -l 42 -c 513"),
            ("--method", "check -n 11 -l 42 -c 513 --method fast"),
            ("--bits", "search"),
            ("--bits", "search --bits 1000000"),
            ("--limit", "search --bits 256 --limit 0"),
        ]:
            with self.subTest(options):
                self.assert_fails(WRONG_USAGE, cause, "grp", *options.split())


class Search(CommandTest):
    def search(self, options: str) -> list[str]:
        return self.highcurve("grp", "search", *options.split()).splitlines()

    def test_the_counts_are_those_of_table_3(self) -> None:
        for bits, count in [(255, 531), (383, 18), (384, 14), (512, 1697)]:
            self.assertEqual(self.search(f"--bits {bits} --count"), [str(count)])

    def test_the_list_is_every_prime_of_that_size_in_order(self) -> None:
        for bits, limbs, shift, options in [
            (384, 11, 24, ""),
            (64, 3, 19, ""),
            (160, 5, 30, "--shift 30"),
            (140, 7, 11, "--limbs 7 --reductions 3"),
            (108, 5, 17, "--word-bits 32"),
            (13, 3, 1, "--method word"),  # these primes are as small as the sieve's
        ]:
            with self.subTest(bits=bits, options=options):
                top = 1 << (-(-bits // (limbs - 1)) - shift)
                numbers = ((c, repunit(limbs, c << shift)) for c in range(1, top + 1))
                expected = [
                    line(limbs, shift, c)
                    for c, p in numbers
                    if p.bit_length() == bits and is_probable_prime(p)
                ]
                self.assertTrue(expected)
                self.assertEqual(self.search(f"--bits {bits} {options}"), expected)

    def test_a_limit_stops_a_long_search(self) -> None:
        first = self.search("--bits 600 --limit 3")
        self.assertEqual(len(first), 3)
        self.assertTrue(first[0].startswith("limbs=11 shift=34 "))
        self.assertEqual(self.search("--bits 600 --limit 1"), first[:1])
        self.assertEqual(self.search("--bits 600 --limit 2 --count"), ["2"])

    def test_a_size_without_primes_lists_none(self) -> None:
        self.assertEqual(self.search("--bits 7 -q 3"), [])
        self.assertEqual(self.search("--bits 7 -q 3 --count"), ["0"])

    def test_settings_that_cannot_be_stable_are_refused(self) -> None:
        for cause, options in [
            ("(7.1)", "--bits 512 --limbs 7"),
            ("(7.1)", "--bits 5000 --word-bits 32"),
            ("(7.2)", "--bits 512 --shift 29"),
            ("odd prime", "--bits 512 --limbs 9"),
            ("at most 52", "--bits 512 --shift 53"),
        ]:
            with self.subTest(options):
                self.assert_fails(REFUSED, cause, "grp", "search", *options.split())
