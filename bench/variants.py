"""The games that theorems solve, and misère Flip."""

import json
import random

from .measure import OUTPLAY, PROGRAMS, SCRATCH, heading, input_file, once, race, require, row


def written(name: str, text: str) -> list[object]:
    (SCRATCH / name).write_text(text)
    return ["--file", SCRATCH / name]


def rows() -> None:
    path = input_file("random", 10**6)
    cards = [int(word) for word in path.read_text().split()]
    nested = written("rows", json.dumps([cards[i : i + 10] for i in range(0, len(cards), 10)]))
    gaps = written("termites", " ".join(str(c if i % 10 else 0) for i, c in enumerate(cards)))
    for game, file in [("rows", nested), ("stacks", nested), ("termites", gaps)]:
        ours, plain = race(
            *(
                [OUTPLAY, *words, "--line", "--json"]
                for words in ([game, *file], ["cards", "--file", path])
            )
        )
        row(
            f"`{game} --line`, 10^6 cards in rows of 10",
            ours,
            f"{ours.seconds / plain.seconds:.1f}× `cards`",
            "10× or less",
        )
    for kind, count in [("random", 10**6), ("valley", 3 * 10**4)]:
        row(
            f"`ring`, {count:,} {kind} cards",
            once([OUTPLAY, "ring", "--file", input_file(kind, count)]),
            "",
            "",
        )


def theorems() -> None:
    dice = random.Random(1)
    many = written("heaps", " ".join(str(dice.getrandbits(60)) for _ in range(10**6)))
    long = ["".join(dice.choices("123456789", k=10**4)) for _ in range(2)]
    cases = [("moore:3", "10^6 heaps", many), ("staircase", "10^6 steps", many)]
    cases += [
        (game, "10^4 digits", [*long[:count]])
        for game, count in [("moore:1", 2), ("wythoff", 2), ("euclid", 2), ("fibonacci", 1)]
    ]
    for game, size, words in cases:
        ours, reading = race(
            [OUTPLAY, game, *words, "--json"], [OUTPLAY, "nim", *words, "--json"], rounds=2
        )
        row(f"`{game}`, {size}", ours, f"{ours.seconds / reading.seconds:.1f}× `nim`", "Near 1×")


def misere() -> None:
    runs = written("runs", "".join("+" * run + "\n" for run in range(2, 101)))
    ours = once([OUTPLAY, "flip", "--misere", "--batch", "--print", "winner", *runs])
    plain = once([PROGRAMS / "misere_memo", 100])
    require("misère runs", ours.output, plain.output)
    row(
        "Misère `flip`, every run up to 100",
        ours,
        f"{plain.seconds / ours.seconds:.0f}× a plain memo",
        "5× or more",
    )
    for game, limit in [("kayles", []), ("flip", ["--to", 33])]:
        found = once([OUTPLAY, "quotient", game, *limit, "--print", "order"])
        row(f"The misère quotient of `{game}`: {found.output.strip()} elements", found, "", "")


def run() -> None:
    heading("Work", "Cost", "Ratio", "Target")
    rows()
    theorems()
    misere()
