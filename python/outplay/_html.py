"""Results as HTML, for notebooks. Whatever a user wrote is escaped."""

import contextlib
import re
from collections.abc import Iterable
from html import escape
from typing import Any

from . import _core, _text
from ._errors import Error
from ._game import Game
from ._results import Answer, CheckResult, Code, Formula, Period, Quotient, RatedMove, Review
from ._showing import as_html, paragraphs

MOST_ROWS = 60
MOST_IN_TREE = 60
BRIEFLY: dict[str, Any] = {"timeout": 0.5, "threads": 1}
CELLS = {
    "x": ("#1d5fc4", "L"),
    "o": ("#c22f2f", "R"),
    "e": ("#0b6b45", "E"),
    "#": ("#777", ""),
    "+": ("#3b4cca", "+"),
    "H": ("#3b4cca", "H"),
    ".": ("", ""),
}


def _table(header: list[str], rows: list[list[object]]) -> str:
    def line(tag: str, cells: Iterable[object]) -> str:
        drawn = (f'<{tag} style="text-align:left">{escape(str(it))}</{tag}>' for it in cells)
        return f"<tr>{''.join(drawn)}</tr>"

    more = [f"… and {len(rows) - MOST_ROWS:,} more."] if len(rows) > MOST_ROWS else []
    body = "".join(line("td", row) for row in rows[:MOST_ROWS])
    return f"<table>{line('th', header)}{body}</table>{paragraphs(more)}"


def _board(position: object) -> str:
    if not isinstance(position, str) or len(position) > 400:
        return ""
    if re.fullmatch(r"[.#xoe/]+|[-+]+|[HT]+", position):
        rows = [list(row) for row in position.split("/")]
    elif re.fullmatch(r"-?\d+( -?\d+)+", position):
        rows = [position.split()]
    else:
        return ""

    def cell(text: str) -> str:
        colour, sign = CELLS.get(text, ("", text))
        paint = f"background:{colour};color:#fff;" if colour else ""
        return (
            f'<span style="{paint}display:inline-block;min-width:2em;height:2em;line-height:2em;'
            "margin:1px;border:1px solid #888;border-radius:4px;text-align:center;"
            f'vertical-align:top">{escape(sign)}</span>'
        )

    return "".join(f"<div>{''.join(map(cell, row))}</div>" for row in rows)


def _worth(move: RatedMove[Any]) -> str:
    if move.end_value is not None:
        return f"value {move.end_value}{', the best' if move.best else ''}"
    if move.score is not None:
        return f"scores {move.score}{', the best' if move.best else ''}"
    return {"first": "wins", "second": "loses", "draw": "draws"}[move.winner]


def _tree(answer: Answer[Any]) -> str:
    """The top of the game tree. A result keeps no rules, so only the catalogue's games have one."""
    if not isinstance(answer.position, str) or answer.game.endswith(".game"):
        return ""
    game = Game(answer.game)
    sides = ["left", "right"] if answer.outcome_class else ["left"]

    def ask(position: object, side: str) -> Answer[str]:
        return game.solve(position, moves=True, misere=answer.misere, player=side, **BRIEFLY)  # type: ignore[arg-type]

    for side in sides:
        root = ask(answer.position, side)
        if (root.winner, root.score, root.move) == (answer.winner, answer.score, answer.move):
            break
    else:
        return ""
    # Breadth first, so that the room goes to the first moves.
    nodes = [(root, sides.index(side))]
    below: dict[tuple[int, str], int] = {}
    for index, (node, turn) in enumerate(nodes):
        for move in node.moves or []:
            if len(nodes) < MOST_IN_TREE and move.to is not None and len(node.moves or []) <= 20:
                below[index, move.text] = len(nodes)
                nodes.append((ask(move.to, sides[(turn + 1) % len(sides)]), turn + 1))

    def branches(index: int) -> str:
        items = []
        for move in (nodes[index][0].moves or [])[:MOST_ROWS]:
            label = escape(f"{move.text} → {_text.shown(move.to)}: {_worth(move)}")
            label = f"<b>{label}</b>" if move.best and move.winner != "second" else label
            inner = branches(below[index, move.text]) if (index, move.text) in below else ""
            items.append(
                f"<details><summary>{label}</summary>{inner}</details>"
                if inner
                else f"<div>{label}</div>"
            )
        return f'<div style="margin-left:1.5em">{"".join(items)}</div>' if items else ""

    tree = branches(0)
    start = f", {side.title()} to move" if answer.outcome_class else ""
    return tree and f"<details><summary>The game tree{start}</summary>{tree}</details>"


@as_html.register(Answer)
def of_answer(answer: Answer[Any]) -> str:
    heading, *lines = _text.of_answer(answer)
    parts = [f"<b>{escape(heading)}</b>", _board(answer.position), paragraphs(lines)]
    if answer.explanation and answer.explanation.parts:
        rows: list[list[object]] = [[it.size, it.nim_value] for it in answer.explanation.parts]
        parts.append(_table(["Part", "Nim value"], rows))
    if answer.moves is not None:
        rows = [[move.text, _text.shown(move.to), _worth(move)] for move in answer.moves]
        parts.append(_table(["Move", "Leads to", "For the mover"], rows))
    with contextlib.suppress(Error):
        parts.append(_tree(answer))
    return "".join(parts)


@as_html.register(Review)
def of_review(review: Review[Any]) -> str:
    rows: list[list[object]] = [
        [i, turn.player, turn.text, _text.judgement(turn)] for i, turn in enumerate(review.moves)
    ]
    return (
        f"<b>{escape(_text.heading(review))}</b>{_board(review.position)}"
        + paragraphs([_core.verdict(review)])
        + _table(["", "Player", "Move", "Verdict"], rows)
        + paragraphs([_text.review_ending(review)])
    )


@as_html.register(Period)
def of_period(found: Period) -> str:
    table = ""
    with contextlib.suppress(Error):
        if not found.game.endswith(".game"):
            game = Game(found.game)
            # A pattern of misère play is not that of these values.
            if (
                game.period(max_heap=min(found.checked_to, 5000), **BRIEFLY).losing_rule
                == found.losing_rule
            ):
                end = (found.preperiod or 0) + 3 * (found.period or 40)
                table = game.table(min(end, 5000), **BRIEFLY)._repr_html_() or ""
    return paragraphs(_text.of_period(found)) + table


@as_html.register(CheckResult)
def of_check(result: CheckResult) -> str:
    claim = f"<b>{escape(_text.of_check(result)[0])}</b>"
    return f"<p>{claim}</p>" + (of_answer(result.answer) if result.answer is not None else "")


@as_html.register(Code)
def of_code(source: Code) -> str:
    return f"<pre>{escape(source.code)}</pre>{paragraphs(source.notes)}"


@as_html.register(Formula)
def of_formula(found: Formula) -> str:
    name, claim, *lines = _text.of_formula(found)
    code = f"<pre>{escape(found.code)}</pre>" if found.code else ""
    return f"{paragraphs([name])}<b>{escape(claim)}</b>{paragraphs(lines)}{code}"


@as_html.register(Quotient)
def of_quotient(found: Quotient) -> str:
    return f"<pre>{escape(str(found))}</pre>"
