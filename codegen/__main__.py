"""Write the generated files, or check that the committed ones are current.

A generator is a module or package in here with `outputs() -> dict[str, str]`, which maps paths
from the root of the repository to their text.
"""

import argparse
import importlib
import pkgutil
import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE.parent


def generate(names: list[str]) -> dict[Path, str]:
    """Run the generators among the named modules."""
    files: dict[Path, str] = {}
    for name in names:
        module = importlib.import_module(f"{PACKAGE.name}.{name}")
        if hasattr(module, "outputs"):
            files |= {ROOT / path: text for path, text in module.outputs().items()}
    return files


def main() -> int:
    known = [m.name for m in pkgutil.iter_modules([str(PACKAGE)]) if m.name != "__main__"]
    parser = argparse.ArgumentParser(prog="python3 -m codegen", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail on a difference")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(known)}")
    arguments = parser.parse_args()
    for name in set(arguments.names) - set(known):
        parser.error(f"there is no generator {name!r}")

    files = generate(arguments.names or known)
    stale = [path for path, text in files.items() if not path.exists() or path.read_text() != text]
    orphans = [] if arguments.names else sorted(set(ROOT.glob("src/**/generated/*")) - set(files))
    for path in stale:
        print(f"{'out of date' if arguments.check else 'writing'}: {path.relative_to(ROOT)}")
        if not arguments.check:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(files[path])
    for path in orphans:
        print(f"no generator writes: {path.relative_to(ROOT)}")
    return 1 if orphans or (arguments.check and stale) else 0


if __name__ == "__main__":
    sys.exit(main())
