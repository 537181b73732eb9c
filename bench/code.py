"""The C++ that `outplay code` writes: against tables made by hand, and at problems' full limits."""

import json
import random
import re
import subprocess
from pathlib import Path
from statistics import geometric_mean
from typing import Any

from .measure import OUTPLAY, PROGRAMS, ROOT, SCRATCH, Command, heading, once, race, require, row
from .rules import largest_inputs

MOST_SECONDS = 2
MOST_MEMORY = 256 * 2**20
# A program that is far off the target is stopped.
PATIENCE_SECONDS = 20
ADDRESS_SPACE_KIB = 4 * 2**20


def editorial_inputs() -> dict[str, list[object]]:
    """Each game's arguments, at a size where the table by hand takes about 0.1 s."""
    dice = random.Random(1)

    def numbers(count: int, low: int, high: int) -> list[int]:
        return [dice.randint(low, high) for _ in range(count)]

    vertices = 3200
    # Edges lead to vertices nearby, and a few vertices have none, so that many states are settled.
    edges = [
        [(v + step) % vertices for step in numbers(0 if v % 17 == 9 else 3, -9, 14)]
        for v in range(vertices)
    ]
    return {
        "digits": [10**7],
        "transfers": [[2, 5, 11, 17], 4000, 4000],
        "remainders": [numbers(12_000, 1, 1000)],
        "walk": [[numbers(1300, 0, 9) for _ in range(1300)]],
        "draft": [numbers(21, 1, 1000)],
        "strips": [[2, 7, 12], 14_000],
        "tolls": [numbers(500_000, 0, 9), numbers(50, 1, 99), numbers(40, 20, 300)],
        "chase": [edges],
    }


def spaced(value: object, counted: bool = False) -> str:
    if not isinstance(value, list):
        return str(value)
    items = [spaced(item, counted) for item in value]
    return " ".join([str(len(items)), *items] if counted else items)


def as_arguments(values: list[object]) -> str:
    return "\n".join(spaced(value, counted=True) for value in values)


def laid_out(layout: str, position: dict[str, Any]) -> str:
    """One case of a judge's input, for a layout whose sizes are plain names or numbers."""
    values = dict(position)
    for name, sizes in re.findall(r"(\w+)((?:\[\w+\])+)", layout):
        inner = position[name]
        for size in re.findall(r"\w+", sizes):
            values.setdefault(size, len(inner))
            inner = inner[0]
    lines, ending = [], ""
    for item in re.split(r"[,:|]", layout):
        words = item.split("[")[0].split()
        if words[0] != "cases":
            lines.append(spaced(values[words[0]]))
        elif len(words) == 1:
            lines.append("1")
        elif words[1] == "until":
            ending = " ".join(words[2:])
    return "\n".join([*lines, ending])


def built(game: Path, entry: str | None) -> tuple[Path, str]:
    """The written program and its method. With an `entry`, it is that function with a main."""
    words: Command = [OUTPLAY, "code", game, "--lang", "cpp", "--json"]
    command = [*map(str, words), *([] if entry else ["--judge"])]
    found = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    code = found["code"]
    if entry:
        name = re.findall(rf"\b({entry})\(", code)[-1]
        owner = "Solution::" if "class Solution" in code else ""
        code += f'#include "arguments.hpp"\nint main() {{ arguments::serve(&{owner}{name}); }}\n'
    source = SCRATCH / f"written-{game.stem}.cpp"
    source.write_text(code)
    program = source.with_suffix("")
    compiler: Command = ["g++", "-std=c++17", "-O2", "-I", ROOT / "bench/programs"]
    subprocess.run([str(word) for word in (*compiler, source, "-o", program)], check=True)
    return program, found["method"]


def reading(text: str, *command: object) -> Command:
    path = SCRATCH / "written-input"
    path.write_text(text + "\n")
    script = f'ulimit -v {ADDRESS_SPACE_KIB}; exec timeout {PATIENCE_SECONDS} "$@" < "$0"'
    return ["sh", "-c", script, path, *command]


def against_tables() -> None:
    heading("Game", "Method", "Written C++", "C++, table", "Time", "Memory")
    ratios = []
    for name, values in editorial_inputs().items():
        game = ROOT / f"bench/games/editorials/{name}.game"
        program, method = built(game, "first_wins|best_score")
        text = as_arguments(values)
        commands = reading(text, program), reading(text, PROGRAMS / "editorials", name)
        try:
            ours, by_hand = race(*commands, rounds=3)
        except subprocess.CalledProcessError as error:
            row(name, method, f"Failed, with status {error.returncode}", "", "", "")
            ratios.append(float("inf"))
            continue
        require(name, ours.output, by_hand.output)
        ratios.append(ours.seconds / by_hand.seconds)
        memory = f"{ours.memory / by_hand.memory:.1f}×"
        row(name, method, ours, by_hand, f"{ratios[-1]:.1f}×", memory)
    row("Geometric mean", "", "", "", f"{geometric_mean(ratios):.1f}×", "")
    row("Target (at most)", "", "", "", "1.5×, and 3× each", "")


def words_of(output: str) -> list[str]:
    return re.findall(r"[^\s\[\],\"]+", output)


def at_full_limits() -> None:
    heading("Problem at its full limits", "Method", "Written C++", "Within 2 s and 256 MiB")
    within = []
    for name, (given, *options) in largest_inputs().items():
        game = ROOT / f"examples/problems/{name}.game"
        layout = re.search(r"^input (.*)", game.read_text(), re.M)
        function = re.search(r"^function (\w+)", game.read_text(), re.M)
        assert isinstance(given, dict)
        position = given | ({"n": options[-1]} if "table" in options else {})
        if layout:
            text = judged = laid_out(layout[1], position)
        elif function:
            text, judged = as_arguments(list(position.values())), json.dumps(position)
        else:
            continue
        try:
            program, method = built(game, function[1] if function and not layout else None)
            cost = once(reading(text, program))
        except subprocess.CalledProcessError as error:
            row(name, "", f"Failed, with status {error.returncode}", "no")
            within.append(False)
            continue
        expected = once(reading(judged, OUTPLAY, game, "--judge")).output
        require(f"{name} is right", words_of(cost.output) == words_of(expected), True)
        within.append(cost.seconds <= MOST_SECONDS and cost.memory <= MOST_MEMORY)
        row(name, method, cost, "yes" if within[-1] else "no")
    row("In all", "", "", f"{sum(within)} of {len(within)}")


def run() -> None:
    SCRATCH.mkdir(exist_ok=True)
    against_tables()
    at_full_limits()
