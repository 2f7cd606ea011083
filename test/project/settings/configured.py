"""Configures highcurve under some settings, and compiles small files as that build would."""

import json
import shlex
import shutil
from pathlib import Path

from support import ROOT, CommandTest

LIBRARY_ALONE = ("-DBUILD_TESTING=OFF", "-DHIGHCURVE_PROGRAMS=OFF")
MAIN = "#include <highcurve.h>\nint main(void) { return !highcurve_version(); }\n"


class ConfiguredTest(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        for name in ("CC", "CXX", "CFLAGS", "CXXFLAGS", "LDFLAGS"):
            self.environment.pop(name, None)

    def need(self, *programs: str) -> None:
        for program in programs:
            if not shutil.which(program):
                self.skipTest(f"{program} is not installed")

    def configure(self, *options: str, source: Path = ROOT) -> str:
        """Returns what CMake printed. It must have no warning."""
        shutil.rmtree(self.folder / "out", ignore_errors=True)
        result = self.attempt(
            "cmake", "-S", source, "-B", "out", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *options
        )
        self.assertEqual((result.returncode, result.stderr.decode()), (0, ""))
        return result.stdout.decode()

    def configure_parent(self, settings: str, *options: str) -> str:
        """The parent's program, `parent`, is built from parent.c."""
        self.write("parent.c", MAIN)
        self.write(
            "CMakeLists.txt",
            f"cmake_minimum_required(VERSION 3.21)\nproject(parent C)\n{settings}\n"
            f'add_subdirectory("{ROOT}" highcurve)\nadd_executable(parent parent.c)\n'
            "target_link_libraries(parent PRIVATE highcurve::highcurve)\n",
        )
        return self.configure(*options, source=self.folder)

    def compilations(self, part: str) -> list[tuple[str, list[str]]]:
        """The folder and the command for each file whose object's path holds `part`."""
        entries = json.loads(self.read("out/compile_commands.json"))
        every = [(entry["directory"], shlex.split(entry["command"])) for entry in entries]
        found = [(where, words) for where, words in every if part in words[words.index("-o") + 1]]
        self.assertTrue(found, f"nothing compiles {part}")
        return found

    def commands(self, part: str) -> list[list[str]]:
        return [words for _, words in self.compilations(part)]

    def compiler(self, part: str) -> list[str]:
        """The first of those commands, without its files."""
        words = self.commands(part)[0]
        return words[: words.index("-o")]

    def macros(self, part: str) -> set[str]:
        text = self.succeed(*self.compiler(part), "-w", "-dM", "-E", "-xc", "-").decode()
        return {line.split()[1] for line in text.splitlines() if line.startswith("#define")}

    def compile(self, part: str) -> Path:
        """Runs the first of those commands, and returns the object."""
        where, words = self.compilations(part)[0]
        self.succeed("sh", "-c", f"cd {shlex.quote(where)} && {shlex.join(words)}")
        return Path(where, words[words.index("-o") + 1])
