import sys
import warnings
from types import FrameType


class Error(Exception):
    """What every error of outplay's derives from. Its text names the cause and the cure."""

    cure: tuple[str, ...] = ()
    """The keyword arguments that the text names."""
    line: int | None = None
    """With `column`, the place of the mistake in a text, counted from 1."""
    column: int | None = None
    source: str | None = None
    """The rule file's name, if the place is in one."""


class InputError(Error, ValueError):
    """The request is wrong."""


class BudgetError(Error, RuntimeError):
    """The request is right, but needs more time, memory or heaps than it was given."""


class InputWarning(UserWarning):
    """Something was assumed about a pasted text, or a result was used in a way that misleads."""


def warn(note: str) -> None:
    """Blames the nearest caller outside this package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(note, InputWarning, stacklevel=level)
