import sys
from collections.abc import Callable

from . import classics, coaching, heaps, rules, variants

SUITES: dict[str, Callable[[], None]] = {
    "classics": classics.run,
    "heaps": heaps.run,
    "rules": rules.run,
    "coaching": coaching.run,
    "variants": variants.run,
    "long": heaps.run_long,
}

chosen = sys.argv[1:] or [name for name in SUITES if name != "long"]
if not set(chosen) <= set(SUITES):
    sys.exit(f"The suites are: {', '.join(SUITES)}")
for name in chosen:
    SUITES[name]()
