import sys
from collections.abc import Callable

from . import classics

SUITES: dict[str, Callable[[], None]] = {"classics": classics.run}

chosen = sys.argv[1:] or list(SUITES)
if not set(chosen) <= set(SUITES):
    sys.exit(f"The suites are: {', '.join(SUITES)}")
for name in chosen:
    SUITES[name]()
