"""Tables of values, over integers and over boards."""

import csv
import functools
import itertools
from fractions import Fraction

import pytest

EUCLID = """state p, q
move left if q > 0 and p % q != 0 -> q, p % q
move right if q > 0 and p % q != 0 -> q, q - p % q"""
CHOMP = """state a, b, c, d
assume a >= b >= c >= d and a >= 1
move for k in 1..a-1 -> k, min(b, k), min(c, k), min(d, k)
move for k in 0..b-1 -> a, k, min(c, k), min(d, k)
move for k in 0..c-1 -> a, b, k, min(d, k)
move for k in 0..d-1 -> a, b, c, k"""


def rows(outplay, *words):
    return outplay.json("table", *words)["rows"]


def test_two_integers_make_a_grid_of_values(outplay):
    lines = outplay.lines("table", "--rules", EUCLID, "--to", 8)
    assert " ".join(lines[11].split()[3:]) == "0 0 v 0 0 ^ ^5 0"
    assert lines[-1].split()[3:] == list("PPRPPLLP")


def test_a_partizan_file_takes_its_givens(outplay):
    rules = "given k; state n; move left if n >= k -> n - k; move right if n > 0 -> n - 1"
    found = rows(outplay, "--rules", rules, "k = 9", "--to", 3)
    assert [it["value"] for it in found] == ["0", "-1", "-2", "-3"]


def test_any_field_is_that_of_the_answer(outplay):
    fields = ["temperature", "atomic_weight", "birthday", "reduced", "uptimal"]
    for row in rows(outplay, "clobber", "--to", 3, "--show", ",".join(fields)):
        answer = outplay.json("clobber", "{}x{}".format(*row["position"]), "--need", "reduced")
        assert [row.get(it) for it in fields] == [answer.get(it) for it in fields]


@pytest.mark.parametrize(
    ("game", "size", "letters", "turns"),
    [("domineering", 3, ".#", False), ("cram", 3, ".#", True), ("clobber", 2, ".xo", True)],
)
def test_symmetric_positions_count_once(outplay, game, size, letters, turns):
    def images(board):
        flat = [board, board[::-1]]
        flat += [tuple(row[::-1] for row in it) for it in flat]
        return frozenset(flat + [tuple(map("".join, zip(*it, strict=True))) for it in flat] * turns)

    lines = map("".join, itertools.product(letters, repeat=size))
    classes = {images(it) for it in itertools.product(lines, repeat=size)}
    found = [tuple(it["position"].split("/")) for it in rows(outplay, game, f"{size}x{size}")]
    assert len(found) == len(classes) and set(map(images, found)) == classes


def test_a_test_and_distinct_values_follow_from_the_whole_table(outplay):
    strips = ["toads-and-frogs", "--to", 6, "--show", "value,temperature"]
    whole = rows(outplay, *strips, "--threads", 1)
    assert len(whole) == sum(3**n for n in range(1, 7))
    assert rows(outplay, *strips, "--threads", 3) == whole
    test = "temperature >= 1/2 and len(board) > 5 or value == *"
    assert rows(outplay, *strips, "--where", test) == [
        it
        for it in whole
        if (Fraction(it["temperature"]) >= 0.5 and len(it["position"]) > 5) or it["value"] == "*"
    ]
    distinct = rows(outplay, *strips, "--distinct")
    assert sorted(it["value"] for it in distinct) == sorted({it["value"] for it in whole})
    for row in distinct:
        same = [len(it["position"]) for it in whole if it["value"] == row["value"]]
        assert (len(row["position"]), row["count"]) == (min(same), len(same))


def test_values_are_written_whole_as_csv(outplay):
    found = list(
        csv.DictReader(outplay.lines("table", "domineering", "--to", 4, "--format", "csv"))
    )
    values = {(it["rows"], it["columns"]): it["value"] for it in found}
    assert (values["2", "2"], values["3", "4"]) == ("+-1", "-3/2")
    assert values["4", "4"] == outplay.json("domineering", "4x4")["value"]


def test_four_rows_of_chomp(outplay):
    @functools.cache
    def loses(lengths):
        return not any(
            loses(lengths[:row] + tuple(min(it, k) for it in lengths[row:]))
            for row in range(4)
            for k in range(row == 0, lengths[row])
        )

    valid = [it[::-1] for it in itertools.combinations_with_replacement(range(15), 4) if it[3]]
    found = outplay.json("table", "--rules", CHOMP, "--to", 14, "--losing")
    assert found["positions"] == len(valid)
    assert found["losing"] == sorted(list(it) for it in valid if loses(it))
    # OEIS A395126, by Arnav Garg.
    assert [it[3] for it in found["losing"][:15]] == [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 2, 0, 2]


@pytest.mark.parametrize(
    ("words", "cure"),
    [
        (["domineering", "--to", 2, "--show", "heat"], "temperature"),
        (["kayles", "--to", 2, "--show", "mean"], "nim_value"),
        (["domineering", "--to", 2, "--where", "temprature > 1"], "temperature"),
        (["domineering", "--to", 2, "--where", "outcome_class > L"], "=="),
        (["domineering", "--to", 2, "--where", "outcome_class == Q"], "L, R, N or P"),
        (["kayles", "--to", 2, "--strips"], "domineering"),
        (["clobber", "6x6"], "smaller board"),
    ],
)
def test_a_table_that_cannot_be_made_says_why(outplay, words, cure):
    assert cure in outplay("table", *words, status=2).stderr


FAILING = [
    ["state n; move for k in 1..2 if k <= n and 6 // (n - 4) != 9 -> n - k", "--to", 8],
    ["state xs: list; move if 6 // (len(xs) - 2) != 9 and xs -> xs[1:]", "--to", 1],
]


@pytest.mark.parametrize("game", FAILING)
@pytest.mark.parametrize("choice", [["--count"], ["--where", "winner == first"], ["--distinct"]])
def test_no_count_leaves_out_a_position_at_which_the_rules_fail(outplay, game, choice):
    done = outplay("table", "--rules", *game, *choice, status=2)
    assert (done.stdout, "divides by zero" in done.stderr) == ("", True)


def test_a_position_at_which_the_rules_fail_has_no_row(outplay):
    assert [row["position"] for row in rows(outplay, "--rules", *FAILING[1])] == [[], [0], [1]]


def test_a_grid_of_winners_has_the_user_s_words(outplay):
    lines = outplay.lines("table", "wythoff", "--to", 2, "--show", "winner", "--words", "W,L")
    assert lines[-1].split() == ["2", "|", "W", "L", "W"]


def test_a_bound_that_a_board_has_no_use_for_gets_a_note(outplay):
    assert "--to has no effect" in outplay("table", "cram", "2x2", "--to", 3).stderr
