"""The manual page against the programs' own --help."""

import re
from collections.abc import Iterator

from .harness import BUILD, ROOT, DropinTest

PAGE = ROOT / "docs/highcurve.1"
EVERYWHERE = {"-h", "--help", "--version"}


def options_in(text: str) -> set[str]:
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))


class Manual(DropinTest):
    def real_options(self, program: str, *words: str) -> Iterator[tuple[str, set[str]]]:
        """The options of a command, and then of each of its subcommands."""
        text = self.stock.run(BUILD / "bin" / program, *words, "--help")
        names = " ".join(re.findall(r"^ +(-\S+(?: +--\S+)?)", text, flags=re.MULTILINE))
        yield " ".join((program, *words)), options_in(names) - EVERYWHERE
        listing = text.lower().partition("subcommands:\n")[2].partition("\n\n")[0]
        for name in re.findall(r"^  (\w+)", listing, flags=re.MULTILINE):
            yield from self.real_options(program, *words, name)

    def test_each_command_has_a_section_with_exactly_its_options(self) -> None:
        source = re.sub(r"\\f[A-Z]", "", PAGE.read_text().replace(r"\-", "-"))
        documented: dict[str, set[str]] = {"highcurve": set()}
        for section in re.findall(
            r"^\.SS (.*?)(?=^\.S[SH])", source, flags=re.MULTILINE | re.DOTALL
        ):
            command = re.findall(r"^highcurve(?:-bench| [a-z]+)*", section)[0]
            documented[command] = options_in(" ".join(re.findall(r"\.TP\n(.*)", section)))
        real = dict([*self.real_options("highcurve"), *self.real_options("highcurve-bench")])
        self.maxDiff = None
        self.assertEqual(documented, real)
        self.assertLessEqual(EVERYWHERE, options_in(source))

    def test_groff_formats_it_without_a_warning(self) -> None:
        result = self.stock.attempt("groff", "-man", "-ww", "-Tutf8", "-P-cbou", PAGE)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertIn("highcurve keygen CURVE", result.stdout)
