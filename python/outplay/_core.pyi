from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._results import Answer, GameInfo, Period, Review

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Settings = dict[str, Any]
_Kind = Literal["nim_value", "winner", "score"]

class Cases:
    def __init__(
        self,
        field: str,
        min_size: int,
        max_size: int | None,
        heaps: int | None,
        ranges: Mapping[str, tuple[int, int]],
        tries: int,
        seed: int,
        /,
    ) -> None: ...

class Engine:
    @staticmethod
    def shared(name: str, /) -> Engine: ...
    @staticmethod
    def of_name(name: str, /) -> Engine: ...
    @staticmethod
    def of_rules(rules: bytes, name: str, /) -> Engine: ...
    @staticmethod
    def of_function(
        name: str,
        scoring: bool,
        moves: Callable[[int], Sequence[int | tuple[int, str, int, bool]]],
        show: Callable[[int], str],
        /,
    ) -> Engine: ...
    def fixed(self, givens: str | bytes, /) -> Engine: ...
    def info(self) -> GameInfo: ...
    def inputs(self) -> list[str]: ...
    def solve(self, position: object, settings: _Settings, /) -> Answer[str] | None: ...
    def review(
        self, position: object, moves: Sequence[str], settings: _Settings, /
    ) -> Review[str] | None: ...
    def period(self, settings: _Settings, /) -> Period: ...
    def table(
        self, to: int, settings: _Settings, /
    ) -> tuple[NDArray[np.int64], _Kind, list[str], list[int] | None]: ...
    def losing_heaps(self, to: int, settings: _Settings, /) -> NDArray[np.int64]: ...
    def check(
        self,
        program: Callable[[str], tuple[str, str]],
        expected: Callable[[Answer[str]], str],
        cases: Cases,
        settings: _Settings,
        /,
    ) -> tuple[
        int, tuple[str, str, Literal["wrong", "crash", "hang"], str, Answer[str]] | None
    ]: ...

def quicken(general: _Function, doc: str, /) -> _Function: ...
def draw(
    game: str,
    values: NDArray[np.int64],
    kind: _Kind,
    variables: Sequence[str],
    period: Sequence[int] | None,
    as_svg: bool,
    /,
) -> str: ...
def catalogue() -> list[GameInfo]: ...
def signature(settings: _Settings, /) -> str: ...
def version() -> str: ...
def usable_memory() -> int: ...
def usable_cores() -> int: ...
def nothing() -> None: ...
