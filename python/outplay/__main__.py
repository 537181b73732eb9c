"""The `outplay` command, which is the native program that the package holds."""

import os
import signal
import sys
from pathlib import Path

from . import _core


def main() -> None:
    # Python ignores these signals, and a program that it starts would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execv(Path(_core.__file__).with_name("bin") / "outplay", ["outplay", *sys.argv[1:]])


if __name__ == "__main__":
    main()
