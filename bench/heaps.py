"""The heap engine against plain baselines, with every result checked against published figures."""

import csv
import json
from statistics import geometric_mean

from .measure import OUTPLAY, PROGRAMS, ROOT, heading, once, race, require, row


def published(name: str) -> list[dict[str, str]]:
    with (ROOT / "tests/data" / name).open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


def summary(code: str, to: object) -> list[object]:
    return [OUTPLAY, "table", code, "--to", to, "--summary", "--json"]


def octal_games() -> None:
    heading("Game", "To heap", "Baseline", "One thread", "Ratio", "Two threads", "Ratio")
    ratios = []
    for game in published("octal-speed.tsv"):
        code, to = game.pop("code"), game.pop("to")
        plain = once([PROGRAMS / "rare_values", code, to])
        require(f"baseline on {code}", plain.output.split(), [game["last"], game["sum"]])
        costs = race(*([*summary(code, to), "--threads", n] for n in (1, 2)), rounds=1)
        for cost in costs:
            found = json.loads(cost.output)
            require(code, {field: str(found[field]) for field in game}, game)
        one, two = (plain.seconds / cost.seconds for cost in costs)
        ratios.append((one, two))
        row(code, f"{int(to):,}", plain, costs[0], f"{one:.1f}×", costs[1], f"{two:.1f}×")
    one, two = (geometric_mean(column) for column in zip(*ratios, strict=True))
    row("Geometric mean", "", "", "", f"{one:.1f}×", "", f"{two:.1f}×")


def run() -> None:
    octal_games()
    heading("Work", "Cost", "Ratio", "Target")
    plain = once([PROGRAMS / "square_sieve", 2**26])
    for threads in (1, 2):
        words = ["table", "take:squares", "--losing", "--to", 2**26, "--threads", threads]
        ours = once([OUTPLAY, *words])
        require("losing heaps", ours.output, plain.output)
        ratio = f"{plain.seconds / ours.seconds:.1f}× a plain sieve"
        row(f"`take:squares --losing` to 2^26, `--threads {threads}`", ours, ratio, "3× or more")
    short, long = (once(summary("0.454", to)) for to in (2**24, 2**26))
    growth = (long.memory - short.memory) / (2**26 - 2**24)
    row("0.454 to 2^26, against 2^24", long, f"{growth:.2f} B a heap", "3 B or less")


def run_long() -> None:
    """The published results that take too long for the tests."""
    heading("Reproduced", "Cost")
    for game in published("octal-periods.tsv"):
        if 10**6 <= int(game["preperiod"]) < 2 * 10**8:
            cost = once([OUTPLAY, "period", game["code"], "--max-heap", 6 * 10**8, "--json"])
            found = json.loads(cost.output)
            expected = ["proved", int(game["preperiod"]), int(game["period"])]
            require(game["code"], [found[f] for f in ("status", "preperiod", "period")], expected)
            row(f"{game['code']}: period {expected[2]:,} from heap {expected[1]:,}", cost)
    for game in sorted(published("octal-histograms.tsv"), key=lambda g: int(g["heaps_1_to"])):
        cost = once(summary(game["code"], game["heaps_1_to"]))
        counts = json.loads(cost.output)["histogram"]
        counts["0"] -= 1
        text = ",".join(f"{value}:{count}" for value, count in counts.items())
        require(game["code"], text, game["value:count"])
        row(f"{game['code']}: histogram to heap {int(game['heaps_1_to']):,}", cost)
