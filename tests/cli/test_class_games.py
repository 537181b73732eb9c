"""The games with draws and scores: well-known results, and searches that are written here."""

import functools
import json
import random

import pytest

WELL_KNOWN = [
    ("tic-tac-toe", "start", "draw"),
    ("mnk:4,4,3", "start", "first"),
    ("mnk:4,4,4", "start", "draw"),
    ("mnk:5,5,4", "start", "draw"),
    ("mnk:6,5,4", "start", "first"),
    ("connect-four:4,4", "start", "draw"),
    ("connect-four:5,5", "start", "draw"),
    ("connect-four:6,4", "start", "second"),
    ("hex", "5x5", "first"),
    ("hex", "5x4", "second"),
    ("hex", "4x5", "first"),
    ("dots-and-boxes", "2x2", "first"),
    ("dots-and-boxes", "3x3", "second"),
]


@pytest.mark.parametrize(("game", "position", "winner"), WELL_KNOWN)
def test_well_known_results(outplay, game, position, winner):
    assert outplay.lines(game, position, "--print", "winner") == [winner]


def answers(outplay, game, positions, *words):
    text = "".join(f"{it}\n" for it in positions)
    return list(map(json.loads, outplay.lines(game, "--batch", "--json", *words, stdin=text)))


class Rows:
    """k in a row, with or without gravity. A value is the winner's sign, and the length."""

    def __init__(self, rows, columns, k, falls):
        self.rows, self.columns, self.falls = rows, columns, falls
        self.lines = [
            [(r + i * down) * columns + c + i * right for i in range(k)]
            for r in range(rows)
            for c in range(columns)
            for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)]
            if r + (k - 1) * down < rows and 0 <= c + (k - 1) * right < columns
        ]
        self.value = functools.cache(self.search)

    def is_won(self, board):
        return any({board[i] for i in line} in ({"x"}, {"o"}) for line in self.lines)

    def options(self, board):
        mark = "xo"[board.count("x") - board.count("o")]
        for i, cell in enumerate(board):
            if cell == "." and not (self.falls and board[i + self.columns :][:1] == "."):
                yield board[:i] + mark + board[i + 1 :]

    def search(self, board):
        if self.is_won(board):
            return -1, 0
        after = [(-sign, length + 1) for sign, length in map(self.value, self.options(board))]
        return max(after, key=lambda it: (it[0], -it[0] * it[1]), default=(0, 0))

    def late_board(self, dice, empty):
        board = "." * (self.rows * self.columns)
        while board.count(".") > empty:
            quiet = [it for it in self.options(board) if not self.is_won(it)]
            if not quiet:
                return self.late_board(dice, empty)
            board = dice.choice(quiet)
        return board

    def text(self, board):
        return "/".join(board[i : i + self.columns] for i in range(0, len(board), self.columns))


@pytest.mark.parametrize(
    ("game", "shape", "empty"),
    [
        ("tic-tac-toe", (3, 3, 3, False), 8),
        ("mnk:4,4,3", (4, 4, 3, False), 7),
        ("mnk:4,5,4", (4, 5, 4, False), 7),
        ("connect-four", (6, 7, 4, True), 10),
        ("connect-four:4,5", (5, 4, 4, True), 12),
        ("connect-four:5,4", (4, 5, 4, True), 10),
    ],
)
def test_the_winner_and_the_length_of_k_in_a_row(outplay, game, shape, empty):
    rules = Rows(*shape)
    dice = random.Random(1)
    boards = [rules.late_board(dice, empty - i % 4) for i in range(60)]
    found = answers(outplay, game, map(rules.text, boards), "--length")
    for board, answer in zip(boards, found, strict=True):
        sign, length = rules.value(board)
        assert answer["winner"] == ["draw", "first", "second"][sign], board
        assert answer.get("length") == (length if sign else None), board
        if sign > 0:
            assert rules.value(answer["move"]["to"].replace("/", "")) == (-1, length - 1)


def test_hex_agrees_with_a_search_of_every_move(outplay):
    dice = random.Random(2)
    boards = []
    while len(boards) < 120:
        rows, columns = dice.randint(1, 5), dice.randint(1, 5)
        stones = max(0, rows * columns - dice.randint(5, 9))
        cells = list(("xo" * stones)[:stones].ljust(rows * columns, "."))
        dice.shuffle(cells)
        board = "/".join("".join(cells[r * columns :][:columns]) for r in range(rows))
        if outplay("hex", "--print", "winner", stdin=board, status=(0, 2)).returncode == 0:
            boards.append(board)
    fast = [it["winner"] for it in answers(outplay, "hex", boards)]
    assert fast == [it["winner"] for it in answers(outplay, "hex", boards, "--method", "memo")]
    assert set(fast) == {"first", "second"}
    timed, plain = (
        [
            (it["winner"], it["length"])
            for it in answers(outplay, "hex", boards, "--length", "--method", method)
        ]
        for method in ("minimax", "retrograde")
    )
    assert timed == plain


@pytest.mark.parametrize(("rows", "columns"), [(1, 4), (2, 3), (3, 3)])
def test_chains_and_corners_keep_the_score(outplay, rows, columns):
    width = 2 * columns + 1
    full = ("+-" * columns + "+" + "|." * columns + "|") * rows + "+-" * columns + "+"
    boxes = [{i - 1, i + 1, i - width, i + width} for i, cell in enumerate(full) if cell == "."]

    @functools.cache
    def score(left):
        def worth(line):
            closed = sum(box & left == {line} for box in boxes)
            return closed + score(left - {line}) if closed else -score(left - {line})

        return max(map(worth, left), default=0)

    dice = random.Random(3)
    lines = sorted(set().union(*boxes))
    cases = [frozenset(dice.sample(lines, dice.randint(4, 11))) for _ in range(60)]
    flat = ["".join("." if i in left else cell for i, cell in enumerate(full)) for left in cases]
    boards = ["/".join(it[i : i + width] for i in range(0, len(it), width)) for it in flat]
    assert [it["score"] for it in answers(outplay, "dots-and-boxes", boards)] == [
        score(left) for left in cases
    ]


def test_kalah_counts_the_stores_and_needs_seeds_opposite(outplay):
    assert outplay.lines("kalah:6,2", "start", "--print", "score") == ["6"]
    captured = outplay.json("kalah:2,1", 1, 0, 5, 3, 1, 0)
    assert (captured["move"]["to"], captured["totals"]) == ("[0,1,0,0,0,9]", [9, 1])
    assert outplay.json("kalah:2,1", 1, 0, 5, 0, 1, 0)["move"]["to"] == "[0,1,0,0,1,5]"


@pytest.mark.parametrize(
    ("game", "position", "words"),
    [
        ("tic-tac-toe", "xx./.../...", "2 x and 0 o"),
        ("tic-tac-toe", "xxx/oo./o..", "x has won, from row 0 column 0"),
        ("tic-tac-toe", "../..", "3 rows of 3 cells"),
        ("mnk:4,4,2", "xx.o/o.../...o/xx..", "had won before its last move"),
        ("connect-four", "12121213", "column 8"),
        ("connect-four", "4444444", "Column 4 is full"),
        ("connect-four", "48", "no column 8"),
        ("connect-four", "\uff14\uff18", "no column 8"),
        ("connect-four:4,2", "x.../....", "empty cell below"),
        ("hex", "9x9", "64 cells"),
        ("hex", "start", "4x4"),
        ("dots-and-boxes", "+-+/|.-/+.+", "column 7"),
        ("dots-and-boxes", "x", "Use '.'. Give a size"),
        ("dots-and-boxes", "6x6", "64 lines"),
        ("kalah:6,4", "1 2 3", "14"),
        ("kalah:9,1", "start", "8 pits"),
        ("mnk:3,3", "start", "mnk:4,4,3"),
    ],
)
def test_an_impossible_position_is_refused(outplay, game, position, words):
    assert words in outplay(game, stdin=position, status=2).stderr


def test_a_position_reads_as_people_write_it(outplay):
    for game, forms in {
        "connect-four:5,4": ["332", "3 3 2\r\n", "[3,3,2]", ".....\n.....\n..O..\n.XX..\n"],
        "tic-tac-toe": ["start", "\ufeffStart\n", "3x3", '["...","...","..."]'],
        "dots-and-boxes": ["+-+.+/|..../+.+.+", "  +-+ +\r\n  |\r\n  + + +\r\n"],
    }.items():
        assert len({outplay.json(game, stdin=it)["position"] for it in forms}) == 1, game


def test_connect_four_reads_full_width_digits_as_columns(outplay):
    found = outplay.json("connect-four:5,4", stdin="\uff13\uff13\uff12")
    assert found["position"] == "...../...../..o../.xx.."


MNK = """given h, w, k
state mine: set = {}, theirs: set = {}
let lines = [[(r + i*dr)*w + c + i*dc for i in range(k)] for r in range(h) for c in range(w)
  for dr, dc in [(0,1),(1,0),(1,1),(1,-1)] if r + (k-1)*dr < h and 0 <= c + (k-1)*dc < w]
lose if any(all(x in theirs for x in l) for l in lines)
draw if len(mine) + len(theirs) == h*w
move for x in range(h*w) if x not in mine and x not in theirs -> theirs, mine | {x}"""


def test_a_rule_file_with_draws_goes_to_minimax(outplay, full_speed):
    found = outplay.json("--rules", MNK, 4, 4, 4)
    assert (found["winner"], found["method"]) == ("draw", "minimax")


@pytest.mark.parametrize("game", [["connect-four:5,5", "start"], ["--rules", MNK, 4, 4, 4]])
def test_threads_memory_and_a_checkpoint_change_no_answer(outplay, game, tmp_path):
    words = [*game, "--method", "minimax", "--json"]
    plain = outplay(*words, "--threads", 1).stdout
    assert outplay(*words, "--threads", 3).stdout == plain
    assert outplay(*words, "--memory", "2M").stdout == plain
    kept = tmp_path / "work"
    for _ in range(2):
        assert outplay(*words, "--checkpoint", kept).stdout == plain
    assert kept.stat().st_size > 200


@pytest.mark.parametrize("seed", range(12))
def test_minimax_agrees_with_the_search_of_a_rule_file(outplay, seed):
    dice = random.Random(seed)
    ending = dice.choice(["", "draw if sum(a) == 3", "win if a[0] == a[-1] + 4"])
    gain = "" if ending else dice.choice(["gain k", "gain a[i] % 3 give player", "gain -1"])
    again = dice.choice(["", "again if k == a[i]", "again if i == 1"])
    rules = f"""state a: list; {ending}
    move for i in range(len(a)) for k in 1..min(a[i], 2) -> put(a, i, a[i] - k) {gain} {again}"""
    lists = "".join(
        f"{[dice.randint(0, 6) for _ in range(dice.randint(1, 4))]}\n" for _ in range(30)
    )
    words = ["--rules", rules, "--batch", "--json", "--moves", "--method"]
    methods = [outplay.lines(*words, it, stdin=lists) for it in ("minimax", "search")]
    for fast, plain in zip(*(map(json.loads, it) for it in methods), strict=True):
        assert (fast["winner"], fast.get("score")) == (plain["winner"], plain.get("score"))
        if fast["move"]:
            assert fast["move"]["text"] in [it["text"] for it in plain["moves"] if it["best"]]


ON_A_GRID = """given k; state board: grid
let turn = len(cells(board, "x")) - len(cells(board, "o"))
lose if in_a_row(cells(board, "ox"[turn]), len(board[0]), k)
draw if not cells(board, ".")
move for r in range(len(board)) for c in range(len(board[0])) if board[r][c] == "."
  -> put(board, r, put(board[r], c, "xo"[turn]))
"""
SYMMETRIC = """key least_image([cells(board, "x"), cells(board, "o")],
  symmetries(len(board), len(board[0])))"""


@pytest.mark.parametrize("key", ["", SYMMETRIC])
@pytest.mark.parametrize("shape", [(3, 3, 3), (4, 4, 3), (6, 6, 4)])
def test_minimax_gives_a_rule_file_s_length(outplay, shape, key):
    rules = Rows(*shape, falls=False)
    dice = random.Random(4)
    boards = [rules.late_board(dice, 8 - i % 3) for i in range(20)]
    cases = [json.dumps({"k": shape[2], "board": rules.text(it).split("/")}) for it in boards]
    words = ["--batch", "--json", "--length", "--method", "minimax"]
    lines = outplay.lines("--rules", ON_A_GRID + key, *words, stdin="\n".join(cases))
    for board, answer in zip(boards, map(json.loads, lines), strict=True):
        sign, length = rules.value(board)
        assert answer["winner"] == ["draw", "first", "second"][sign], board
        assert answer.get("length") == (length if sign else None), board


def test_check_makes_boards_that_play_can_reach(outplay):
    solver = f"{outplay.path} connect-four --method memo --print winner"
    assert "40 cases" in outplay("check", "connect-four", "--tries", 40, "--run", solver).stdout


def test_a_near_win_is_seen_in_a_game_that_never_ends(outplay):
    rules = "state n; lose if n == 1; move -> n + 1; move for p in set(factors(n)) -> n // p"
    assert outplay.lines("--rules", rules, 2, "--print", "winner") == ["first"]
    assert outplay.lines("--rules", rules, 4, "--print", "winner,length") == ["second 2"]


def test_a_win_by_the_last_cell_has_its_length(outplay):
    for board, result in [("xox/oxo/oxx", "second 0"), ("xox/oxo/ox.", "first 1")]:
        assert outplay.lines("tic-tac-toe", board, "--length", "--print", "winner,length") == [
            result
        ]


def test_a_checkpoint_says_when_scores_are_too_large(outplay, tmp_path):
    words = ["--rules", "state n; move if n > 0 -> n - 1 gain 600", 3]
    assert "up to 511" in outplay(*words, "--checkpoint", tmp_path / "work", status=3).stderr
