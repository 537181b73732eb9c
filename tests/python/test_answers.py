"""Positions in and results out."""

import dataclasses
import inspect
import pickle
import random
import re
import subprocess
import sys
import warnings
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import outplay

FLAGS = ("misere", "value_is_shortened", "move_is_unknown", "of_outcomes")


def as_json(value):
    """A result as the command line writes it, less the fields that JSON leaves out."""
    if dataclasses.is_dataclass(value):
        fields = {f.name: getattr(value, f.name) for f in dataclasses.fields(value)}
        kept = {k: v for k, v in fields.items() if v is not None}
        return {k: as_json(v) for k, v in kept.items() if k not in FLAGS or v}
    if isinstance(value, outplay.Value):
        return str(value)
    if isinstance(value, list):
        return [as_json(item) for item in value]
    return str(value) if type(value) is int and abs(value) >= 2**53 else value


def without_nulls(record):
    return {name: value for name, value in record.items() if value is not None}


def test_the_three_classics():
    assert outplay.solve("flip", "++++").move.to == "+--+"
    assert outplay.solve("nim-game", 8).winner == "second"
    cards = outplay.solve("cards", [1, 5, 233, 7], line=True)
    assert (cards.score, cards.totals, cards.picks) == (222, [234, 12], [0, 3, 2, 1])


@pytest.mark.parametrize("game", outplay.games(), ids=lambda game: game.name)
def test_every_game_answers_as_the_command_line_does(cli, game):
    position = re.sub(r"10\^\d+", "30", game.example)
    answer = outplay.solve(game.name, position, moves=True, explain=True, line=True)
    printed = cli.json(game.name, "--moves", "--explain", "--line", stdin=position)
    assert as_json(answer) == without_nulls(printed)
    assert pickle.loads(pickle.dumps(answer)) == answer
    # The second call takes the quick way.
    again = outplay.solve(game.name, game.example), outplay.Game(game.name).solve(game.example)
    assert len({repr(dataclasses.replace(it, visited=None)) for it in again}) == 1


def test_periods_and_reviews_have_the_json_fields(cli):
    for name in ["kayles", "0.B8"]:
        printed = cli.json("period", name, "--explain")
        assert as_json(outplay.period(name, explain=True)) == printed
    review = outplay.review("cards", np.array([1, 5, 233, 7], np.int16), np.array([3, 2]))
    printed = cli.json("review", "cards", "1 5 233 7", "--played", "3,right", status=1)
    assert [move.text for move in review.moves] == ["right", "right"]
    assert as_json(review) == printed
    assert outplay.review("nim-game", 8, "1, 3").first_mistake is None


def test_the_signature_is_the_command_lines(cli):
    assert outplay.signature() == outplay.signature(threads=1) == cli("--signature").stdout.strip()
    assert cli("--version").stdout.split()[-1] == outplay.__version__


def test_integers_of_any_size_go_in_and_out():
    generator = random.Random(1)
    for bits in [*range(60, 70), 127, 128, 129, 1000, 50_000, 600_000]:
        a, b = generator.getrandbits(bits), generator.getrandbits(bits)
        assert outplay.solve("nim", [a, b]).nim_value == a ^ b
        assert outplay.solve("nim-game", a).nim_value == a % 4
    assert outplay.solve("cards", [-(2**63)] * 5).totals == [-3 * 2**63, -2 * 2**63]
    assert outplay.solve("nim", np.array([2**64 - 1, 1], np.uint64)).nim_value == 2**64 - 2
    assert len(repr(outplay.solve("nim", [10**50_000, 1]))) < 1000
    assert outplay.solve("nim", [10**70_000, 1]).position is None
    assert len(outplay.solve("nim", [10**70_000, 1], longest_position=None).position) == 70_003


ROW = [1, 5, 100, 7]


@pytest.mark.parametrize(
    "row",
    [
        "nums = [1,5,100,7]",
        "1 5 100 7".encode("utf-16"),
        tuple(ROW),
        [1.0, Fraction(10, 2), Decimal("1e2"), np.int8(7)],
        *(np.array(ROW, kind) for kind in ["i1", "u2", "i8", ">i8", "u8", "f2", "f8", object]),
        np.array([7, 0, 100, 0, 5, 0, 1])[::-2],
        np.frombuffer(b"\0" + np.array(ROW).tobytes(), np.int64, offset=1),
        np.ma.array(ROW),
    ],
    ids=repr,
)
def test_a_row_may_come_in_any_form(row):
    assert outplay.solve("cards", row) == outplay.solve("cards", ROW)


def test_other_shapes_of_position():
    assert outplay.solve("cards", (n for n in ROW)).position == "1 5 100 7"
    assert outplay.solve("nim", range(4)).position == "0 1 2 3"
    assert (
        outplay.solve("nim", np.int64(5)).position == outplay.solve("nim", np.array(5.0)).position
    )
    assert outplay.solve("cards", np.array([])).position == outplay.solve("cards", []).position
    assert outplay.solve("flip", list("++-+")).position == "++-+"
    assert outplay.solve("rows", np.array([[1, 2], [3, 4]])).position == "[[1,2],[3,4]]"
    assert outplay.solve("rows", [[1, 2], [3]]).position == "[[1,2],[3]]"


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ([1, 2.5], r"position\[1\] is 2.5, which is not a whole number"),
        (np.array([1, 2.5]), r"position\[1\] is .*2.5.*, which is not a whole number"),
        ([float("nan")], "not a whole number"),
        (np.array([np.inf]), "not a whole number"),
        ([1e18 + 1], "may have been rounded"),
        (np.array([2**24 + 1], np.float32), "may have been rounded"),
        ([True], "not an integer"),
        (np.array([True]), "not an integer"),
        (np.array(["2020-01-01"], "M8[ns]"), "not an integer"),
        (None, "position is None"),
        ([1j], "not an integer"),
        (np.ma.array([1, 2], mask=[0, 1]), "masked"),
        ([1, 2**63], "At index 1: .*64 bits"),
        ([1 << 10**8], "At index 0"),
        ([[1, 2], [3, 4]], "list"),
        ("1 \ud800", "line 1, column 3"),
        (range(10**30), "at most"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isascii() else "",
)
def test_what_is_not_exactly_a_row_is_refused(row, message):
    with pytest.raises(outplay.InputError, match=message):
        outplay.solve("cards", row)


def test_an_error_has_the_command_lines_message_and_place(cli):
    with pytest.raises(ValueError) as raised:
        outplay.solve("flip", "++x+")
    error = pickle.loads(pickle.dumps(raised.value))
    assert type(error) is outplay.InputError
    assert f"outplay: {error}" == cli("flip", "++x+", status=2).stderr.splitlines()[0]
    assert (error.line, error.column, error.__notes__) == (1, 3, ["  ++x+\n    ^"])


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("filp", {}, "Did you mean 'flip'"),
        (0.77, {}, "'0.77'"),
        ("missing.game", {}, "Cannot read 'missing.game'"),
        ("nim", {"timeout": -1}, "seconds above 0"),
        ("nim", {"memory": "2Q"}, "memory is '2Q'"),
        ("nim", {"counted": True}, "for a text"),
        ("nim", {"threads": 0}, "from 1 to"),
        ("nim", {"misere": "no"}, "True or False"),
        ("nim", {"method": "fast"}, "no method 'fast'"),
    ],
)
def test_a_bad_request_is_refused(game, options, message):
    with pytest.raises(outplay.InputError, match=message):
        outplay.solve(game, 3, **options)


def test_an_unknown_keyword_is_a_type_error():
    with pytest.raises(TypeError, match="'lines'.*line, "):
        outplay.solve("nim", 3, lines=True)


def test_an_assumption_about_the_input_is_a_warning_at_the_caller():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        assert outplay.Game("cards").solve("3\n1 5 2").position == "1 5 2"
        assert outplay.solve("cards", "3\n1 5 2", counted=False).position == "3 1 5 2"
    assert [(w.category, w.filename) for w in caught] == [(outplay.InputWarning, __file__)]


def test_a_result_reads_well_and_cannot_be_changed():
    answer = outplay.solve("flip", "++++")
    assert repr(answer) == (
        "Answer(game='flip', position='++++', winner='first', nim_value=2, "
        "move=Move(text='1', to='+--+'), method='nim-values')"
    )
    assert len(repr(outplay.solve("cards", np.arange(10**5), line=True))) < 600
    with pytest.raises(dataclasses.FrozenInstanceError):
        answer.winner = "second"


@pytest.mark.parametrize("flag", ["moves", "line", "explain", "misere", "length"])
def test_a_flag_means_the_same_on_every_way_in(flag):
    plain = outplay.solve("nim-game", [5, 1])
    flagged = outplay.Game("nim-game").solve([5, 1], **{flag: True})
    assert flagged != plain
    for value, expected in [(True, flagged), (1, flagged), (False, plain), (None, plain)]:
        assert outplay.solve("nim-game", [5, 1], **{flag: value}) == expected
    with pytest.raises(outplay.InputError, match="True or False"):
        outplay.solve("nim-game", [5, 1], **{flag: "no"})
    with pytest.raises(TypeError, match="no keyword argument"):
        outplay.solve("nim-game", [5, 1], **{flag + "é": True})


def test_solve_behaves_as_a_function():
    assert pickle.loads(pickle.dumps(outplay.solve)) is outplay.solve
    assert list(inspect.signature(outplay.solve).parameters) == ["game", "position", "options"]
    assert outplay.solve(position=5, game="nim").nim_value == 5


def test_the_type_checker_knows_the_results(tmp_path):
    (tmp_path / "use.py").write_text(
        "import outplay\n"
        "reveal_type(outplay.solve('flip', '++').position)\n"
        "reveal_type(outplay.period('kayles').period)\n"
        "outplay.period('kayles', max_heap='many')\n"
    )
    command = [sys.executable, "-m", "mypy", "use.py"]
    lines = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout.split("\n")
    assert "str | None" in lines[0] and "int | None" in lines[1] and "arg-type" in lines[2]
