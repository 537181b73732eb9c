"""Canonical forms and pruned searches of boards, against a plain memoised search."""

from .measure import OUTPLAY, heading, once, race, require, row

BOARDS = [
    ("domineering", "4x6"),
    ("domineering", "5x5"),
    ("domineering", "2x16"),
    ("toads-and-frogs", "xxxxxx....oooooo"),
    ("amazons", "x...../o....."),
]
LARGER = [("domineering", "4x7"), ("domineering", "5x6")]

# Each with a smaller board, on which the baseline ends.
SEARCHED = [
    ("cram", "5x8", "4x6"),
    ("domineering", "8x8", "5x5"),
    ("clobber", "4x5", "3x5"),
    ("clobber", "1x38", "1x20"),
    ("nogo", "4x4", "3x4"),
]


def run_searches() -> None:
    heading("Position", "One thread", "Two", "A smaller one", "`pruned`", "`memo`")
    for game, board, smaller in SEARCHED:
        field = "nim_value" if game == "cram" else "winner"
        large, small = ([OUTPLAY, game, it, "--print", field] for it in (board, smaller))
        one, two = race([*large, "--threads", 1], [*large, "--threads", 2], rounds=2)
        ours, plain = race([*small, "--method", "pruned"], [*small, "--method", "memo"], rounds=0)
        require(board, two.output, one.output)
        require(smaller, ours.output, plain.output)
        row(f"`{game} {board}`", one, two, smaller, ours, plain)


def run() -> None:
    run_searches()
    heading("Position", "Its canonical form", "Its winner by `memo`")
    for game, board in BOARDS:
        command = [OUTPLAY, game, board, "--print"]
        ours, plain = race(
            [*command, "winner,temperature"], [*command, "winner", "--method", "memo"], rounds=1
        )
        require(board, ours.output.split()[0], plain.output.strip())
        row(f"`{game} {board}`", ours, plain)
    for game, board in LARGER:
        row(f"`{game} {board}`", once([OUTPLAY, game, board, "--print", "temperature"]), "")
