"""Reviewing a long line, and checking a program."""

import json

from .measure import OUTPLAY, PROGRAMS, heading, input_file, once, race, require, row


def run() -> None:
    heading("Work", "Cost", "Ratio", "Target (at most)")
    cards = ["cards", "--file", input_file("random", 10**4)]
    line = once([OUTPLAY, *cards, "--print", "line"]).output.split()
    review, solve = race([OUTPLAY, "review", *cards, "--played", ",".join(line)], [OUTPLAY, *cards])
    row(
        "`review` of a whole line on 10^4 cards",
        review,
        f"{review.seconds / solve.seconds:.0f}× one run",
        "",
    )

    starter = PROGRAMS / "starter"
    words = ["check", "nim-game", "--run", starter, "--max-size", 10**9, "--json"]
    check, starts = race([OUTPLAY, *words], [starter, 1000], rounds=3)
    require("cases", json.loads(check.output)["tried"], 1000)
    row(
        "`check`, 1,000 cases",
        check,
        f"{check.seconds / starts.seconds:.2f}× starting the program",
        "1.5×",
    )
