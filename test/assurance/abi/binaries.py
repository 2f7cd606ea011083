"""Checks of the built libraries, through readelf and objdump."""

import argparse
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass

# Nothing here allocates, prints or keeps state. The checked forms come from hardening flags.
ALLOWED_IMPORTS = re.compile(
    r"(__)?(memcpy|memmove|memset)(_chk)?|memcmp|bcmp|strcmp|strlen"
    r"|getentropy|secure_getenv|_*getauxval|__stack_chk_(fail|guard)"
    r"|__aeabi_(mem(cpy|move|set|clr)[48]?|unwind_cpp_pr[01])"
)
# It holds the one word of CPU features.
MUTABLE_OBJECTS = {"state.c.o"}
DIVISION = re.compile(
    r"\t(i?div[bwlq]?|[su]div|v?(div|sqrt)[sp][sd]|[fv](div|sqrt)\S*)\s"
    r"|\b__(u?(div|mod|divmod)[sdt]i[34]|aeabi_u?[il]div(mod)?)\b"
)
VECTOR = r"%[xyz]mm\d+"
MEMORY = r"(-?0x\w+)?\(%r\w+\)(\{1to\d+\})?"
OPERAND = rf"(\$0x\w+|{VECTOR}|{MEMORY})"
# Vector work that writes no general register, mask or flag, and arithmetic on pointers.
HARMLESS = re.compile(
    rf"(\{{e?vex\}} )?v(?!p?maskmov|p?test|u?comis|pcmp[ei]str)\w+( {OPERAND}(,{OPERAND})*)?"
    rf"|lea {MEMORY},%r\w+|(and|sub|add) \$0x\w+,%rsp|mov %rsp,%rbp|(push|pop) %rbp"
    r"|endbr64|ret|int3|(data16 |cs )*nop.*|xchg %ax,%ax"
)
DISASSEMBLERS = {
    "Advanced Micro Devices X86-64": "objdump",
    "AArch64": "aarch64-linux-gnu-objdump",
    "ARM": "arm-linux-gnueabihf-objdump",
}


@dataclass(frozen=True)
class Build:
    shared: str
    archive: str
    lister: list[str]


@dataclass(frozen=True)
class Symbol:
    name: str
    address: int
    kind: str
    binding: str
    defined: bool


def output(*command: str) -> str:
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE).stdout


def members(archive: str, *options: str) -> Iterator[tuple[str, str]]:
    """What readelf says of each object in an archive."""
    parts = re.split(r"^File: .*\((.*)\)$", output("readelf", "-W", *options, archive), flags=re.M)
    if len(parts) < 3:
        sys.exit(f"{archive} holds no objects")
    for i in range(1, len(parts), 2):
        yield parts[i], parts[i + 1]


def symbols(table: str) -> Iterator[Symbol]:
    row = r"^ *\d+: (\w+) +\w+ (\w+) +(\w+) +\w+ +(?:\[.*?\] +)?(\w+) ([^@\s]+)"
    for address, kind, binding, section, name in re.findall(row, table, re.M):
        yield Symbol(name, int(address, 16), kind, binding, section != "UND")


def dynamic_symbols(build: Build) -> list[Symbol]:
    table = output("readelf", "-W", "--dyn-syms", build.shared)
    return [symbol for symbol in symbols(table) if symbol.binding != "LOCAL"]


def exports(build: Build) -> Iterator[str]:
    """The library exports the functions of the catalogue, and nothing else."""
    listed = {f"highcurve_{name}" for name in output(*build.lister).split()}
    exported = {symbol.name for symbol in dynamic_symbols(build) if symbol.defined}
    for name in sorted(exported - listed - {"_init", "_fini"}):
        yield f"{name} is exported and has no row in test/assurance/abi/catalogue/calls.c"
    for name in sorted(listed - exported):
        yield f"{name} is not exported"


def prefixes(build: Build) -> Iterator[str]:
    """A program that links statically meets no name of ours outside two prefixes."""
    for member, table in members(build.archive, "--syms"):
        for symbol in symbols(table):
            ours = symbol.defined and symbol.binding == "GLOBAL"
            if ours and not symbol.name.startswith(("highcurve_", "hc_")):
                yield f"{member}: {symbol.name} lacks the prefix hc_"


def imports(build: Build) -> Iterator[str]:
    """The library needs only the C library, and nothing from it that uses the heap."""
    for symbol in dynamic_symbols(build):
        needed = not symbol.defined and symbol.binding == "GLOBAL"
        if needed and not ALLOWED_IMPORTS.fullmatch(symbol.name):
            yield f"the library imports {symbol.name}"
    for name in re.findall(r"\(NEEDED\).*\[(.*)\]", output("readelf", "-Wd", build.shared)):
        if not name.startswith(("libc.", "ld-")):
            yield f"the library needs {name}"


def state(build: Build) -> Iterator[str]:
    """Threads can share nothing that changes, but the word of CPU features."""
    section = r"\] (\.t?(?:bss|data)(?!\.rel\.ro)\S*) +\w+ +\w+ \w+ (\w+)"
    for member, table in members(build.archive, "--sections"):
        for name, size in re.findall(section, table):
            if int(size, 16) > (4 if member in MUTABLE_OBJECTS else 0):
                yield f"{member} has writable data in {name}"


def stack(build: Build) -> Iterator[str]:
    """Neither library makes a program's stack executable."""
    for member, table in members(build.archive, "--sections"):
        if not re.search(r"\.note\.GNU-stack +PROGBITS +\w+ \w+ \w+ \w+ +\d", table):
            yield f"{member} asks for an executable stack"
    if not re.search(r"GNU_STACK.* RW +(0x|0$)", output("readelf", "-Wl", build.shared), re.M):
        yield "the shared library asks for an executable stack"


def cet(build: Build) -> Iterator[str]:
    """Each object allows branch tracking and shadow stacks. One that does not turns them off."""
    for member, notes in members(build.archive, "--notes"):
        if "x86 feature: IBT, SHSTK" not in notes:
            yield f"{member} lacks the IBT and SHSTK marks"


def unwind(build: Build) -> Iterator[str]:
    """Each function has unwind information."""
    frames = output("readelf", "--debug-dump=frames", build.shared)
    described = {int(start, 16) for start in re.findall(r"FDE .*pc=(\w+)\.\.", frames)}
    ours = {
        symbol.name
        for _, table in members(build.archive, "--syms")
        for symbol in symbols(table)
        if symbol.defined and symbol.kind == "FUNC"
    }
    for symbol in symbols(output("readelf", "-W", "--syms", build.shared)):
        if symbol.kind == "FUNC" and symbol.name in ours and symbol.address not in described:
            yield f"{symbol.name} has no unwind information"


def division(build: Build) -> Iterator[str]:
    """Nothing divides, by instruction or by routine: that takes a time that depends on data."""
    header = output("readelf", "-h", build.shared)
    tool = DISASSEMBLERS[re.findall(r"Machine: +(.*)", header)[0]]
    member = function = ""
    for line in output(tool, "-dr", "--no-show-raw-insn", build.archive).splitlines():
        if "file format" in line:
            member = line.partition(":")[0]
        elif line.endswith(">:"):
            function = line.partition("<")[2][:-2]
        elif ("div" in line or "mod" in line or "sqrt" in line) and DIVISION.search(line):
            yield f"{member} divides in {function}: {' '.join(line.split()[1:])}"


def kernels(build: Build) -> Iterator[str]:
    """No data can reach a vector kernel's addresses or its path: it is straight-line code, and its
    general registers hold nothing but pointers."""
    listing = output("objdump", "-d", "--no-show-raw-insn", build.archive)
    found = re.findall(r"<(hc_(?:avx2|fma|ifma\d)_p\d+_\w+)>:\n((?:.+\n)+)", listing)
    if not found:
        yield "there are no vector kernels"
    for name, body in found:
        for line in body.splitlines():
            text = " ".join(line.partition("#")[0].split()[1:])
            if not HARMLESS.fullmatch(text):
                yield f"{name} could leak by: {text}"


CHECKS: dict[str, Callable[[Build], Iterator[str]]] = {
    check.__name__: check
    for check in (exports, prefixes, imports, state, stack, cet, unwind, division, kernels)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=CHECKS)
    parser.add_argument("shared", help="the shared library")
    parser.add_argument("archive", help="the static library")
    parser.add_argument("lister", nargs="*", help="a command that lists the catalogue")
    options = parser.parse_args()
    build = Build(options.shared, options.archive, options.lister)
    findings = sorted(set(CHECKS[options.check](build)))
    for finding in findings:
        print(f"FAILED: {finding}")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
