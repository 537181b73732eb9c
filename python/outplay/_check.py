"""Holds a Python function against the solver. The library makes, judges and shrinks the cases."""

import dataclasses
import inspect
import json
import numbers
import traceback
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any, TypeGuard

from . import _core
from ._brief import brief
from ._deadline import Suspended, TooLong, deadline
from ._entry import entry_of, is_named
from ._errors import InputError
from ._results import Answer, CheckResult
from ._settings import bounded

WINNERS = ("first", "second", "draw")
VALUE = "score or nim_value"
OUTPUT = "output"


class _Returned(BaseException):
    """The function's first result, which shows what it computes."""


def run_check(
    engine: _core.Engine, function: Callable[..., object], settings: dict[str, Any]
) -> CheckResult:
    own_names, parameters, has_output, has_picks, telling_names = engine.wanted_function()
    if inspect.isclass(function) and function.__module__ != "builtins":
        function = entry_of(function, own_names, telling_names, parameters)
    if not callable(function):
        raise InputError(f"check was given {brief(function)}. Give the function to test.")
    name = str(getattr(function, "__name__", type(function).__name__))
    is_problems_own = bool(engine.words()) and is_named(name, own_names)
    is_stated = bool(settings.keys() & {"field", "words"})
    told = [field for telling, field in telling_names.items() if is_named(name, [telling])]
    if told and not is_stated:
        result = _Trial(function, told[0], WINNERS, follows_name=True).run(engine, settings)
    elif (has_output or is_problems_own) and not is_stated:
        field = OUTPUT if has_output else "winner"
        result = _Trial(function, field, WINNERS, follows_output=True).run(engine, settings)
    else:
        result = _check_field(engine, function, settings, has_picks)
    return dataclasses.replace(result, function=name)


def _check_field(
    engine: _core.Engine, function: Callable[..., object], settings: dict[str, Any], has_picks: bool
) -> CheckResult:
    words = settings.get("words")
    if words is not None and (not isinstance(words, tuple | list) or len(words) not in (2, 3)):
        raise InputError(f"words is {brief(words)}. Give two or three, as in ('Alice', 'Bob').")
    field = settings.get("field", None if words is None else "winner")
    if field is None or (field == "winner" and words is None):

        def probe(*arguments: object) -> None:
            raise _Returned(function(*arguments))

        try:
            return _Trial(probe, "winner", WINNERS).run(engine, settings)
        except _Returned as returned:
            field, words = _meaning_of(_native(returned.args[0]), field, has_picks)
    if words == (True, False) and (own := engine.words()):
        words = (True, False, own[2] == own[0])
    return _Trial(function, field, tuple(words or WINNERS)).run(engine, settings)


def _native(value: Any) -> Any:
    """NumPy's scalars and arrays as Python's."""
    return value.tolist() if hasattr(value, "tolist") else value


def _has_line(result: object) -> TypeGuard[tuple[object, Iterable[object]]]:
    return isinstance(result, tuple) and len(result) == 2 and isinstance(_native(result[1]), list)


def _meaning_of(
    result: object, field: str | None, has_picks: bool
) -> tuple[str, tuple[object, ...]]:
    if _has_line(result):
        result = _native(result[0])
        if has_picks and not isinstance(result, bool):
            return "score,picks", WINNERS
    if isinstance(result, bool) or (field and isinstance(result, numbers.Real)):
        return "winner", (True, False)
    if isinstance(result, numbers.Real):
        return VALUE, WINNERS
    if isinstance(result, str) and result.lower() in WINNERS:
        return "winner", WINNERS
    raise InputError(
        f"The function returned {brief(result)}. Say what it computes, as in field='picks', or "
        "give its words for the winners, as in words=('Alice', 'Bob')."
    )


def _printed(value: Any) -> str:
    """As a program would print it. True is 1, and 3.0 is 3."""
    value = _native(value)
    if isinstance(value, int | float | Fraction | Decimal) and value % 1 == 0:
        return brief(int(value))
    if _has_line(value):
        return f"{_printed(value[0])} [{', '.join(map(_printed, value[1]))}]"
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return " ".join(map(_printed, value))
    return str(value).encode(errors="replace").decode()


def _as_returned(output: str) -> object:
    """A judge's output as a function would return it."""
    if output in ("true", "false"):
        return output == "true"
    return int(output) if output.removeprefix("-").isdecimal() else output


def _field_of(value: Any, steps: list[str]) -> Any:
    if value is None or not steps:
        return value
    if not isinstance(value, list):
        return _field_of(getattr(value, steps[0]), steps[1:])
    if steps[0].isdecimal():
        return _field_of(value[int(steps[0])], steps[1:])
    return [_field_of(item, steps) for item in value]


def _ranges(given: Any) -> dict[str, tuple[int, int]]:
    ranges = {}
    for name, ends in (given if isinstance(given, Mapping) else {"": given}).items():
        if not isinstance(ends, tuple | list) or len(ends) != 2:
            raise InputError(f"range is {brief(ends)}. Give both ends, as in (1, 500).")
        low = bounded(ends[0], "range's start", -(2**63), 2**63 - 1)
        ranges[str(name)] = low, bounded(ends[1], "range's end", low, 2**63 - 1)
    return ranges


@dataclasses.dataclass
class _Trial:
    function: Callable[..., object]
    field: str
    words: tuple[object, ...]
    follows_output: bool = False
    follows_name: bool = False
    returned: dict[str, object] = dataclasses.field(default_factory=dict)
    _compared: str = ""

    def run(self, engine: _core.Engine, settings: dict[str, Any]) -> CheckResult:
        ranges, words = _ranges(settings.get("range", {})), [_printed(w) for w in self.words]
        cases = _core.Cases(self.field, ranges, words, self.follows_output, self.follows_name)
        self._compared = self.field
        head = self.field.split(",")[-1].split(".")[0]
        needs = {"line": head in ("line", "picks"), "moves": head == "moves"}
        needs |= {"length": head == "length"}
        tried, failure = engine.check(
            lambda line: self._attempt(line, settings.get("timeout", 5)),
            lambda answer: _printed(self._expected(answer)),
            cases,
            settings | needs | {"longest_position": 2**62},
        )
        if failure is None:
            return CheckResult(engine.info().name, None, tried, self._compared)
        position, line, kind, detail, answer, printed = failure
        expected: object = None
        if self.follows_output or self.follows_name:
            expected = _as_returned(printed) if printed or answer is not None else None
        elif answer is not None:
            expected = self._expected(answer)
            if self.field == "winner":
                expected = next((w for w in self.words if _printed(w).lower() == printed), expected)
        arguments = json.loads(line)
        return CheckResult(
            game=engine.info().name,
            counterexample=position,
            tried=tried,
            field=self._compared,
            failure=kind,
            input=arguments[0] if len(arguments) == 1 else tuple(arguments),
            expected=expected,
            got=self.returned.get(line),
            detail=detail or None,
            answer=answer,
        )

    def _attempt(self, line: str, seconds: float) -> tuple[str, str]:
        try:
            with deadline(seconds):
                result = self.returned[line] = self.function(*json.loads(line))
                return "returned", _printed(result)
        except Suspended:
            return self._attempt(line, seconds)
        except TooLong:
            return "hang", f"It ran for over {seconds:g} s. Raise timeout to allow more."
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            place = "" if where.filename == __file__ else f" at {where.filename}:{where.lineno}"
            return "crash", _printed(f"It raised {type(error).__name__}{place}: {error}")

    def _expected(self, answer: Answer[str]) -> object:
        own = "nim_value" if answer.score is None else "score"
        self._compared = own if self.field == VALUE else self.field
        if self.field == "winner":
            undecided = self.words[1] if self.words == (True, False) else "draw"
            return (*self.words, undecided)[WINNERS.index(answer.winner)]
        try:
            if "," in self.field:
                return tuple(_field_of(answer, f.split(".")) for f in self.field.split(","))
            value = _field_of(answer, self._compared.split("."))
        except (AttributeError, IndexError):
            pass
        else:
            if value is not None or self.field.split(".")[0] in ("move", "length"):
                return value
        raise InputError(
            f"Answers of {answer.game} have no {self.field}. Say what the function computes, as "
            "in field='winner'."
        )
