"""What `print` shows: a heading, and the library's own prose."""

from dataclasses import replace
from typing import Any

from . import _core
from ._brief import brief
from ._results import Answer, CheckResult, Formula, Period, Quotient, Review, Turn
from ._showing import as_prose

MOST_MOVES = 100


def shown(position: object) -> str:
    return position if isinstance(position, str) and len(position) <= 400 else brief(position)


def title(result: Answer[Any] | Review[Any] | Period | Formula) -> str:
    return result.game + (" (misère)" if result.misere else "")


def heading(result: Answer[Any] | Review[Any]) -> str:
    return title(result) + ("" if result.position is None else f": {shown(result.position)}")


@as_prose.register(Answer)
def of_answer(answer: Answer[Any]) -> list[str]:
    moves, line = answer.moves, answer.line
    start = replace(answer, moves=moves and moves[:MOST_MOVES], line=line and line[:MOST_MOVES])
    lines = [heading(answer), *(_core.verdict(answer) + _core.details(start, shown)).splitlines()]
    if max(len(moves or []), len(line or [])) > MOST_MOVES:
        lines.append(f"Only the first {MOST_MOVES} moves are shown.")
    return lines


def judgement(turn: Turn) -> str:
    if turn.best:
        return "best"
    cost = "" if turn.cost is None else f" that costs {brief(turn.cost)}"
    return f"a mistake{cost}; better is {turn.better}"


def review_ending(review: Review[Any]) -> str:
    state = "The game is over." if review.over else "With best play from there:"
    return f"{state} {_core.verdict(review.end)}"


@as_prose.register(Review)
def of_review(review: Review[Any]) -> list[str]:
    turns = [
        f"{i:>4}  {turn.player:<6}  {turn.text}: {judgement(turn)}"
        for i, turn in enumerate(review.moves)
    ]
    return [heading(review), _core.verdict(review), *turns, review_ending(review)]


@as_prose.register(Period)
def of_period(found: Period) -> list[str]:
    return [title(found), *_core.period_prose(found).splitlines()]


@as_prose.register(CheckResult)
def of_check(result: CheckResult) -> list[str]:
    tested = [f"The function that was tested is {result.function}."] if result.function else []
    if result.ok:
        return [f"The function was right on all {result.tried:,} cases of {result.game}.", *tested]
    if result.failure == "slow":
        return [
            f"The function is slow at the stated limits. It was right on all {result.tried:,} "
            f"cases that it finished, and ran out of time on {brief(result.input)}.",
            *tested,
        ]
    fault = {"crash": "raised an error", "hang": "did not return"}.get(result.failure or "")
    did = f"{fault} ({result.detail})" if fault else f"gave {brief(result.got)}"
    is_known = result.answer is not None or result.expected is not None
    right = f", and {brief(result.expected)} is right" if is_known else ""
    return [
        f"On {brief(result.input)} the function {did}{right}.",
        *tested,
        *(of_answer(result.answer) if result.answer is not None else []),
    ]


@as_prose.register(Formula)
def of_formula(found: Formula) -> list[str]:
    return [title(found), *_core.formula_prose(found).splitlines(), *(found.notes or [])]


@as_prose.register(Quotient)
def of_quotient(found: Quotient) -> list[str]:
    return [found.game, *_core.quotient_prose(found).splitlines()]
