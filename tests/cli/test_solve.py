import json

import pytest


def test_flip_json_is_the_contract(outplay):
    assert outplay.json("flip", "++++") == {
        "game": "flip",
        "position": "++++",
        "winner": "first",
        "nim_value": 2,
        "move": {"text": "1", "to": "+--+"},
        "method": "nim-values",
    }


def test_cards_json_is_the_contract(outplay):
    assert outplay.json("cards", 1, 5, 233, 7, "--line") == {
        "game": "cards",
        "position": "1 5 233 7",
        "winner": "first",
        "score": 222,
        "totals": [234, 12],
        "move": {"text": "left", "to": "5 233 7"},
        "line": ["left", "right", "right", "left"],
        "picks": [0, 3, 2, 1],
        "method": "merge",
    }


@pytest.mark.parametrize("method", ["auto", "table", "memo", "brute"])
@pytest.mark.parametrize(
    "row, totals",
    [
        ("1 5 2", [3, 5]),
        ("0 0 7 6 5 6 1", [12, 13]),
        ("98 100 99 2", [197, 102]),
        ("6 5 3 5", [11, 8]),
        ("[]", [0, 0]),
    ],
)
def test_known_totals(outplay, method, row, totals):
    assert outplay.json("cards", row, "--method", method)["totals"] == totals


@pytest.mark.parametrize(
    "words, board",
    [
        (["--++"], "--++"),
        (["-"], "-"),
        (["--"], "--"),
        (["--", "--"], "--"),
        (["--", "++"], "++"),
        (["++", "--", "++"], "++--++"),
        ([""], ""),
    ],
)
def test_dashes_are_positions(outplay, words, board):
    assert outplay.json("FLIP", *words)["position"] == board


def test_negative_numbers_are_positions(outplay):
    assert outplay.json("cards", -1, "--line", -5)["totals"] == [-1, -5]


def test_integers_become_strings_at_2_to_the_53(outplay):
    assert outplay.json("cards", 2**53 - 1)["score"] == 2**53 - 1
    assert outplay.json("cards", 2**53)["score"] == str(2**53)
    assert outplay.json("cards", -(2**53))["score"] == str(-(2**53))


def test_long_positions_are_left_out_unless_they_are_asked_for(outplay):
    assert "position" in outplay.json("flip", stdin="+" * 65536)
    answer = outplay.json("flip", stdin="++" + "-" * 65535)
    assert "position" not in answer and answer["move"] == {"text": "0"}
    assert outplay.lines("flip", "--print", "move.to", stdin="++" + "-" * 65535) == ["-" * 65537]


def test_moves_give_the_result_for_the_mover(outplay):
    assert outplay.json("cards", 1, 5, "--moves")["moves"] == [
        {"text": "left", "to": "5", "best": False, "winner": "second", "score": -4},
        {"text": "right", "to": "1", "best": True, "winner": "first", "score": 4},
    ]


@pytest.mark.parametrize(
    "command, output",
    [
        ("cards 1 5 2 --print totals.0", "3"),
        ("cards 1 5 2 --print totals", "3 5"),
        ("cards 1 5 233 7 --print picks", "0 3 2 1"),
        ("cards 1 1 --words a,b,c", "c"),
        ("cards 1 1 --words a,b", "draw"),
        ("flip ++++ --print winner --words true,false", "true"),
        ("flip ++++ --print moves.to", "--++ +--+ ++--"),
        ("flip +++++ --print move.to", "null"),
        ("flip + --print moves.to", ""),
        ("nim-game 3 --print move.to", "0"),
        ("cards 3 --print move.to", "[]"),
    ],
)
def test_print_gives_one_bare_field(outplay, command, output):
    assert outplay(*command.split()).stdout == output + "\n"


@pytest.mark.parametrize(
    "command, hint",
    [
        ("", "Name a game"),
        ("flpi ++", "Did you mean 'flip'?"),
        ("flip ++ --mvoes", "Did you mean '--moves'?"),
        ("flip ++ --method table", "Use auto, "),
        ("flip ++ --print score", "no field 'score'"),
        ("flip ++ --print", "needs a value"),
        ("flip ++ --words yes", "two or three"),
        ("flip ++ --threads -1", "from 1 to"),
        ("flip ++ --timeout nan", "--timeout must"),
        ("flip ++ --memory 5X", "--memory must"),
        ("flip ++ --file x", "together"),
        ("flip --file no/such/file", "no/such/file"),
        ("flip --file .", "directory"),
    ],
)
def test_mistakes_name_the_cure(outplay, command, hint):
    done = outplay(*command.split(), status=2)
    assert hint in done.stderr and done.stdout == ""


def test_errors_show_the_place(outplay):
    assert outplay("cards", "1 5 x", status=2).stderr.endswith("\n  1 5 x\n      ^\n")
    error = outplay.json("cards", stdin=b"1\n2\n\x1b\xff", status=2)["error"]
    assert (error["kind"], error["line"], error["column"]) == ("input", 3, 1)
    assert "\x1b" not in error["message"]


def test_notes_go_to_standard_error(outplay):
    done = outplay("cards", "--print", "score", stdin="3\n1 5 2\n")
    assert done.stdout == "-2\n" and "count" in done.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_batch_answers_each_line_and_goes_on_after_a_bad_one(outplay, encoding, newline):
    text = newline.join(["++", "", "+x", "++--++", ""]).encode(encoding)
    rows = [json.loads(s) for s in outplay.lines("flip", "--batch", "--json", stdin=text, status=2)]
    assert [row.get("winner") for row in rows] == ["first", "second", None, "second"]
    assert (rows[2]["error"]["line"], rows[2]["error"]["column"]) == (3, 2)


def test_batch_keeps_to_one_line_for_each_position(outplay):
    options = ["--batch", "--moves", "--line", "--explain"]
    assert len(outplay.lines("cards", *options, stdin="1 2\nx\n3", status=2)) == 3


def test_batch_lines_may_cross_the_read_buffer(outplay):
    heaps = range(60000)
    text = "".join(f"{n}\r\n" for n in heaps)
    values = outplay.lines("nim-game", "--batch", "--print", "nim_value", stdin=text)
    assert values == [str(n % 4) for n in heaps]


@pytest.mark.parametrize(
    "game, options, text, winners",
    [
        ("nim-game", [], "3\n4\n5\n8\n\n", "second first second"),
        ("nim-game", ["--counted"], "3\n4\n5 7 2 5\n2\n4 1\n3 4\n4 4", "first first second"),
        ("cards", ["--counted"], "2\n0\n1\n[5]\n", "draw first"),
        ("flip", ["--counted"], "2\n4\n++++\n1 +\n", "first second"),
        ("flip", [], "2\n\n++\n", "second first"),
    ],
)
def test_cases(outplay, game, options, text, winners):
    answers = outplay.lines(game, "--cases", *options, "--print", "winner", stdin=text)
    assert answers == winners.split()


def test_a_wrong_number_of_cases_is_refused(outplay):
    assert "promises 3" in outplay("cards", "--cases", stdin="3\n1\n2\n", status=2).stderr
    assert "--counted" in outplay("cards", "--cases", stdin="1\n2\n1 2\n", status=2).stderr
    error = outplay("cards", "--cases", "--counted", stdin="2\n1 5\n2\n1 x\n", status=2).stderr
    assert "line 4, column 3" in error


@pytest.mark.parametrize(
    "options, cure",
    [
        (["--method", "brute", "--timeout", "0.05"], "--timeout"),
        (["--method", "memo", "--memory", "2M"], "--memory"),
    ],
)
def test_a_spent_budget_says_how_far_it_got(outplay, options, cure):
    error = outplay.json("flip", "+" * 300, *options, status=3)["error"]
    assert error["kind"] == "budget"
    assert cure in error["message"] and "position" in error["message"]


def test_an_endless_line_is_refused(outplay):
    assert "--line" in outplay("nim-game", "10^100", "--line", status=3).stderr


def test_every_example_in_the_catalogue_works(outplay):
    games = outplay.json("games")["games"]
    assert {"flip", "nim-game", "cards"} <= {game["name"] for game in games}
    for game in games:
        assert game["rules"] in outplay(game["name"], game["example"]).stdout
