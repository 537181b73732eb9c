"""A time limit on Python code."""

import contextlib
import signal
import threading
import time
from collections.abc import Iterator


class TooLong(BaseException):
    """Not an `Exception`, so that the code which it stops does not catch it."""


def _stop(*_: object) -> None:
    raise TooLong


@contextlib.contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """Stops the block if the alarm signal is free; otherwise it raises at the block's end."""
    is_main = threading.current_thread() is threading.main_thread()
    if (
        not is_main
        or signal.getsignal(signal.SIGALRM) is None
        or signal.getitimer(signal.ITIMER_REAL)[0] > 0
    ):
        start = time.monotonic()
        yield
        if time.monotonic() - start > seconds:
            raise TooLong
        return
    handler = signal.signal(signal.SIGALRM, _stop)
    try:
        try:
            signal.setitimer(signal.ITIMER_REAL, seconds)
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
    finally:
        signal.signal(signal.SIGALRM, handler)
