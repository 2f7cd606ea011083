"""The manifest's reader refuses a faulty row, and a program links only the jobs that it calls."""

import os
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Reader(unittest.TestCase):
    def written_from(self, *rows):
        """Runs the reader on a copy of the manifest that has these rows in place of its grids."""
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(ROOT / "src/unit", folder / "src/unit")
        shutil.copytree(ROOT / "cmake", folder / "cmake")
        backends = (ROOT / "src/manifest").read_text().partition("\ncurve ")[0]
        heading = "curve field body generic32 avx2 armv7:neon"
        (folder / "src/manifest").write_text("\n".join([backends, heading, *rows, ""]))
        command = ["cmake", "-DOUTPUT=out", "-DTARGETS=x86_64", "-P", "cmake/Manifest.cmake"]
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        return result, folder / "out"

    def test_a_row_gives_units_and_candidates_best_first_for_the_target_alone(self):
        result, out = self.written_from("x448 p448 montgomery 1 four!zen1,4/3@zen 1")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(
            sorted(str(path.relative_to(out)) for path in out.glob("*/*.c")),
            ["avx2/x448_four.c", "avx2/x448_lanes.c", "generic32/x448.c", "jobs/x448.c"],
        )
        lines = (out / "candidates.c").read_text().splitlines()
        self.assertEqual(
            [line.strip() for line in lines if "HC_BACKEND_" in line],
            [
                "{HC_CPU_BMI2 | HC_CPU_AVX2 | HC_CORE_ZEN, 0, HC_BACKEND_AVX2, 4, 3},",
                "{HC_CPU_BMI2 | HC_CPU_AVX2, HC_CORE_ZEN1, HC_BACKEND_AVX2, 1, 0},",
                "{0, 0, HC_BACKEND_GENERIC32, 1, 0},",
            ],
        )

    def test_a_faulty_row_is_refused_with_its_cause(self):
        for cells, cause in {
            "1 four": "a cell for each backend",
            "1 four 1 1": "a cell for each backend",
            "1 five 1": "is not a candidate",
            "1 3/2 1": "a power of two",
            "1 4/5 1": "a power of two",
            "- four 1": "generic32 must serve",
            "4/3 four 1": "generic32 must serve",
        }.items():
            with self.subTest(cells):
                result, _ = self.written_from(f"x448 p448 montgomery {cells}")
                self.assertNotEqual(result.returncode, 0)
                self.assertIn(cause, " ".join(result.stderr.split()))


class Size(unittest.TestCase):
    def linked_kib(self, statement):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        source = (
            f"#include <highcurve.h>\nuint8_t a[200], b[200];\nint main(void) {{ {statement} }}"
        )
        (folder / "main.c").write_text(source + "\n")
        compile_ = [*shlex.split(os.environ["COMPILE"]), "-O2", f"-I{ROOT}/include", "main.c"]
        link = [os.environ["ARCHIVE"], "-Wl,--gc-sections", "-s", "-o", "main"]
        subprocess.run([*compile_, *link], cwd=folder, check=True)
        return (folder / "main").stat().st_size // 1024

    def test_an_x448_program_carries_no_other_curve(self):
        x448 = "highcurve_x448_keypair(a, b) || highcurve_x448_shared(a, b, a)"
        size = self.linked_kib(f"return {x448};")
        print(f"{size} KiB")
        self.assertLessEqual(size, int(os.environ["LIMIT_KIB"]))
        more = self.linked_kib(f"return {x448} || highcurve_p521_keypair(a, b);")
        self.assertGreater(more, size + 50)
