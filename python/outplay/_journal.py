"""A survey's file: JSON Lines, only ever appended to."""

import codecs
import errno
import fcntl
import json
import os
import stat
import sys
from typing import IO, Any, Self

from ._errors import InputError

Row = dict[str, Any]
START = b'{"game":'
PERIOD: dict[str, type] = dict.fromkeys(["preperiod", "period", "saltus", "checked_to"], int)
NEEDED: dict[str, dict[str, type]] = {
    "proved": PERIOD,
    "observed": PERIOD,
    "none": {"checked_to": int},
    "error": {"error": dict},
}
ANSWER: dict[str, type] = {"status": str, "answer": dict}


class Journal:
    """Holds the file's lock while it is open, so that two surveys cannot double its rows."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._name = os.fspath(path)
        try:
            self._file = open(path, "a+b", buffering=0, opener=_above_streams)  # noqa: SIM115
        except OSError as error:
            raise InputError(
                f"Cannot write {self._name!r}: {error.strerror}. Give another path as out."
            ) from None
        try:
            # What is printed would overwrite the rows. A link like /dev/stdout means to share.
            if self.receives(sys.stdout) and not os.path.islink(path):
                raise InputError(
                    f"{self._name!r} is also where standard output goes. Redirect that to another "
                    "file."
                )
            # A device or a pipe has nothing to resume from.
            self.rows = self._resume() if os.path.isfile(path) else []
        except BaseException:
            self._file.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        # A forked worker shares the lock, and would keep it after this file is closed.
        self._flock(fcntl.LOCK_UN)
        self._file.close()

    def append(self, row: Row) -> None:
        line = json.dumps(row, separators=(",", ":")).encode() + b"\n"
        while line:
            line = line[self._file.write(line) :]

    def receives(self, stream: IO[str]) -> bool:
        """Is this a regular file that the stream leads into?"""
        own = os.fstat(self._file.fileno())
        try:
            return stat.S_ISREG(own.st_mode) and os.path.samestat(own, os.fstat(stream.fileno()))
        except (AttributeError, OSError, ValueError):
            return False

    def _flock(self, operation: int) -> bool:
        """False if another survey has the lock. Some network file systems have no locks."""
        try:
            fcntl.flock(self._file, operation)
        except OSError as error:
            return error.errno not in (errno.EAGAIN, errno.EACCES)
        return True

    def _resume(self) -> list[Row]:
        """Mends the end of the file, once all the rest is known to be a survey's."""
        if not self._flock(fcntl.LOCK_EX | fcntl.LOCK_NB):
            raise InputError(
                f"Another survey is writing {self._name!r}. Wait, or use another file."
            )
        self._file.seek(0)
        data = self._file.readall()
        rows, torn = _rows_in(data, self._name)
        if torn:
            self._file.truncate(len(data) - torn)
        elif data.removeprefix(codecs.BOM_UTF8) and not data.endswith((b"\n", b"\r")):
            self._file.write(b"\n")
        return rows


def read_rows(path: str | os.PathLike[str]) -> list[Row]:
    try:
        with open(path, "rb") as file:
            return _rows_in(file.read(), os.fspath(path))[0]
    except OSError as error:
        raise InputError(
            f"Cannot read {os.fspath(path)!r}: {error.strerror}. Check the path."
        ) from None


def _rows_in(data: bytes, name: str) -> tuple[list[Row], int]:
    """The rows, and the size of a torn one at the end."""
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    rows = []
    for number, line in enumerate(lines, 1):
        if row := _parsed(line):
            rows.append(row)
        elif number == len(lines) and line.strip() and _is_torn(line):
            return rows, len(line)
        elif line.strip():
            raise InputError(
                f"{name}, line {number}: This is not a survey's row in UTF-8, so nothing was "
                "written. Mend or delete the line, or name another file."
            )
    return rows, 0


def _above_streams(path: str, flags: int) -> int:
    """Opens a file, but never in the place of a closed standard stream."""
    lowest = os.open(path, flags, 0o666)
    try:
        return fcntl.fcntl(lowest, fcntl.F_DUPFD_CLOEXEC, 3)
    finally:
        os.close(lowest)


def _parsed(line: bytes) -> Row | None:
    try:
        row = json.loads(line.decode(), parse_float=_number)
    except (ValueError, RecursionError):
        return None
    if not isinstance(row, dict) or not isinstance(row.get("game"), str):
        return None
    is_answer = "question" in row and row.get("status") != "error"
    needed = ANSWER if is_answer else NEEDED.get(str(row.get("status")))
    if needed is None or not isinstance(row.get("limits"), dict):
        return None
    return row if all(type(row.get(name)) is kind for name, kind in needed.items()) else None


def _number(text: str) -> float:
    """pandas writes 12 back as 12.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _is_torn(line: bytes) -> bool:
    """Is it the start of a row, and less than the whole? A power cut may also leave zeros."""
    start = line.rstrip(b"\0\r\n")
    try:
        json.JSONDecoder().raw_decode(start.decode())
    except (ValueError, RecursionError):
        return start.startswith(START) or START.startswith(start)
    return b"\0" in line and start.startswith(START)
