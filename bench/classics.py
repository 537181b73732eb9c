"""The three classics: the fast methods against md5sum, and the textbook methods beside them."""

from .measure import OUTPLAY, PROGRAMS, heading, input_file, race, row


def flip() -> None:
    cells = input_file("cells", 10**8)
    ours, md5 = race([OUTPLAY, "flip", "--file", cells], ["md5sum", cells])
    row("`flip`, 10^8 random cells", ours, f"{ours.seconds / md5.seconds:.2f}× `md5sum`", "1×")
    row("  its memory", "", f"{ours.memory / cells.stat().st_size:.2f}× the file", "1.2×")

    boards = input_file("boards", 10**6)
    batch = [OUTPLAY, "flip", "--batch", "--print", "winner", "--file", boards]
    ours, md5 = race(batch, ["md5sum", boards])
    ratio = f"{ours.seconds / md5.seconds:.2f}× `md5sum`"
    row("`flip --batch`, 10^6 boards of 60 cells", ours, ratio, "5×")


def cards() -> None:
    for kind in ["random", "sorted", "valley", "equal"]:
        path = input_file(kind, 10**7)
        solve = [OUTPLAY, "cards", "--file", path]
        tenth = [OUTPLAY, "cards", "--file", input_file(kind, 10**6)]
        ours, md5, small, line = race(solve, ["md5sum", path], tenth, [*solve, "--line", "--json"])
        target = "1.5×" if kind == "random" else ""
        row(f"`cards`, 10^7 {kind}", ours, f"{ours.seconds / md5.seconds:.2f}× `md5sum`", target)
        row("  against 10^6", small, f"{ours.seconds / small.seconds:.1f}×", "12×")
        ratio = f"{line.seconds / ours.seconds:.2f}× the score, {line.memory / 10**7:.0f} B a card"
        row("  with `--line --json`", line, ratio, "3×, 40 B")


def start_up() -> None:
    ours, empty = race([OUTPLAY, "flip", "++++"], [PROGRAMS / "empty"], rounds=200)
    row("Start-up", ours, f"{ours.seconds / empty.seconds:.2f}× an empty program", "1.5×")


def textbook() -> None:
    positions: list[tuple[str, str, list[object]]] = [
        ("brute", "22 plus signs", ["flip", "+" * 22]),
        ("memo", "35 plus signs", ["flip", "+" * 35]),
        ("memo", "60 plus signs", ["flip", "+" * 60]),
        ("brute", "a heap of 40", ["nim-game", 40]),
        ("memo", "a heap of 10^6", ["nim-game", 10**6]),
        ("brute", "25 cards", ["cards", "--file", input_file("random", 25)]),
        ("memo", "3,000 cards", ["cards", "--file", input_file("random", 3000)]),
        ("table", "10^5 cards", ["cards", "--file", input_file("random", 10**5)]),
    ]
    for method, name, words in positions:
        slow, fast = race([OUTPLAY, *words, "--method", method], [OUTPLAY, *words], rounds=1)
        row(f"`--method {method}`, {name}", slow, f"{slow.seconds / fast.seconds:.0f}× `auto`", "")


def run() -> None:
    heading("Work", "Cost", "Ratio", "Target (at most)")
    flip()
    cards()
    start_up()
    textbook()
