"""Checks that each folder includes only folders below it, as docs/architecture.md lays out, and
that no modules of the Python package import one another in a circle."""

import re
import sys
from graphlib import TopologicalSorter
from pathlib import Path

# From the bottom. Folders on one line do not include each other. A folder that is not listed
# counts as the one that it lies in.
LAYERS = [
    {"core"},
    {"search", "text"},
    {"theory/boards", "theory/heaps", "theory/rows", "theory/values"},
    {"theory/misere"},
    {"language/front"},
    {"language/run"},
    {"language/logic"},
    {"language/emit", "language/kernels"},
    {"engine"},
    {"games"},
    {"formulas/guess", "formulas/prove"},
    {"formulas", "solutions/shape"},
    {"solutions"},
    {"coach", "render"},
    {"check"},
    {"."},
]
DEPTH = {Path(folder): depth for depth, layer in enumerate(LAYERS) for folder in layer}
LIBRARY = Path("src/outplay")


def layer_of(file: Path) -> Path:
    return next(folder for folder in file.parents if folder in DEPTH)


def refuse_python_circles() -> None:
    """Raises a CycleError that names the modules."""
    imports = {
        path.stem: re.findall(r"^ *from \.(?: import )?(\w+)", path.read_text(), re.M)
        for path in Path("python/outplay").glob("*.py")
    }
    TopologicalSorter(imports).prepare()


def main() -> int:
    refuse_python_circles()
    faults = 0
    for path in sorted(LIBRARY.rglob("*.?pp")):
        own = layer_of(path.relative_to(LIBRARY))
        for header in re.findall(r'#include "outplay/([\w/.]+)"', path.read_text()):
            included = layer_of(Path(header))
            if included != own and DEPTH[included] >= DEPTH[own]:
                print(f"{path}: {own}/ may not include {included}/")
                faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
