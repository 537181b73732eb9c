"""Positions as people paste them, and users' text on its way to a terminal."""

import json
from xml.etree import ElementTree

import pytest

GAMES = {
    "LIST": "state xs: list; move if 0 -> xs gain 1",
    "ROWS": "state g: list[list]; move if 0 -> g gain 1",
    "GRID": "state g: grid; move if 0 -> g gain 1",
    "TEXT": "state s: text; move if 0 -> s gain 1",
    "TWO": "state k, xs: list; move if 0 -> k, xs gain 1",
    "THREE": "state a, b, c; move if 0 -> a, b, c gain 1",
    "OUTPUT": "state n, output; move if 0 -> n, output gain 1",
}
EXAMPLE = "Example 1:\n\nInput: {}\nOutput: false\nExplanation: It's 1 + 2 = 3, so [[5]] is left.\n"


def words(command):
    game, *options = command.split()
    return (["--rules", GAMES[game]] if game in GAMES else [game]) + options


@pytest.mark.parametrize(
    "command, pasted, position",
    [
        ("cards", '{"nums": [1,5,2]}', "1 5 2"),
        ("cards", '```json\n{\n\t"nums": [\n\t\t1,\n\t\t5\n\t]\n}\n```', "1 5"),
        ("cards", "{'input': {nums: [1, 5]}};", "1 5"),
        ("cards", '"nums": [1,5],', "1 5"),
        ("kayles", '{"n": 7}', "7"),
        ("flip", '{"currentState": "++-+"}', "++-+"),
        ("turtles", '{"coins": ["H", "T"]}', "HT"),
        ("rows", '{"piles": [[1,2],[3]]}', "[[1,2],[3]]"),
        ("LIST", "{'nums': [1,5]}", "[1,5]"),
        ("cards", EXAMPLE.format("nums = [1,5,2]"), "1 5 2"),
        ("cards", "Input: nums = [1,5,2] Output: false Explanation: 1 < 5", "1 5 2"),
        ("cards", "**Example 2:**\n**Input:** nums = [1,5]\n**Output:** 4", "1 5"),
        ("cards", "[1,5]\r\nOutput: 4\r\n", "1 5"),
        ("cards --counted", "Sample Input 1\n2\n1 5\n\nSample Output 1\n4\n", "1 5"),
        ("cards", "### Input\n1 5\n### Output\n4\n", "1 5"),
        ("cards", "2, # Output: 4\n5", "2 5"),
        ("ROWS", '"5","12"\n"3","4"', "[[5,12],[3,4]]"),
        ("cards", "# row\nOutput: 1 5", "1 5"),
        ("ROWS", "sep=;\n5;12\n3;4", "[[5,12],[3,4]]"),
        ("ROWS", "{'piles': [[5],[3]]}", "[[5],[3]]"),
        ("ROWS", "piles = [[5],[3]]", "[[5],[3]]"),
        ("TWO", "3\t1\t2", "k = 3, xs = [1,2]"),
        ("flip", EXAMPLE.format('s = "++++"'), "++++"),
        ("stacks", EXAMPLE.format("piles = [[1],[2,3]]"), "[[1],[2,3]]"),
        ("LIST", EXAMPLE.format("nums = [1,5]"), "[1,5]"),
        ("TWO", EXAMPLE.format("xs = [1,5], k = 2"), "k = 2, xs = [1,5]"),
        ("TEXT", EXAMPLE.format('s = "a Output: b"'), '"a Output: b"'),
        ("GRID", EXAMPLE.format('grid = ["ab","cd"]'), '["ab","cd"]'),
        ("GRID", "Input\nOutput1x\n", '["Input","Output1x"]'),
        ("OUTPUT", "n: 1\noutput: 2", "n = 1, output = 2"),
        ("cards", "10^3 + 1 2**4 - 1 2 * 10 ^ 2 10^2+ 10^1", "1001 15 200 110"),
        ("cards", "5 -3 5 +3 10^2 -3 10^2 +3", "5 -3 5 3 100 -3 100 3"),
        ("cards", "7 " * 30 + "2 * 10^2" + " 7" * 30, "7 " * 30 + "200" + " 7" * 30),
        ("TWO", "k = 10^3 + 1, xs = [2^4 - 1, 2]", "k = 1001, xs = [15,2]"),
        ("rows", "10^3 + 1, 2\n3", "[[1001,2],[3]]"),
        ("cards", "1.000000000000000000e+00 1.5e3", "1 1500"),
        ("cards", '"1"\t"5"\t\t\n', "1 5"),
        ("rows", "1;2\n3;4;\n", "[[1,2],[3,4]]"),
        ("ROWS --counted", "2\n1 7\n2 4 9", "[[7],[4,9]]"),
        ("ROWS --counted", "3\n1\n7\n0\n2\n4 9", "[[7],[],[4,9]]"),
        ("ROWS --counted", "2 1 7 2 4 9", "[[7],[4,9]]"),
        ("ROWS --counted", "2\n3 7\n4 9", "[[3,7],[4,9]]"),
        ("ROWS --counted", "2,2\n1,5\n1,7", "[[1,5],[1,7]]"),
        ("GRID --counted", "2 2 ab 1 c", '["ab","c"]'),
        ("GRID", ".\n#\n.\n", '[".","#","."]'),
        ("GRID", "# Two\n#\n# rows\nab\ncd", '["ab","cd"]'),
        ("domineering", "# a/b|c\n..\n..", "../.."),
        ("domineering", "2x2".encode("utf-16"), "../.."),
        ("snort", "[[0,1],[2],3]", "0-1 2. 3."),
        ("turtles", "ht\nhh", "HTHH"),
        ("GRID", '["a/b"]', '["a/b"]'),
        ("GRID", "a/b\nc/d", '["a/b","c/d"]'),
    ],
)
def test_is_read_as_the_clean_form(outplay, command, pasted, position):
    done = outplay(*words(command), "--print", "position", stdin=pasted)
    assert (done.stdout, done.stderr) == (position + "\n", "")


@pytest.mark.parametrize(
    "command, pasted, position, note",
    [
        ("cards", "1.23457E+11\n2.34568E+11", "123457000000 234568000000", "rounded"),
        ("rows", "1.23457E+11 2", "[[123457000000,2]]", "rounded"),
        ("TWO", "1E+11 [2]", "k = 100000000000, xs = [2]", "rounded"),
        ("cards", "12\n\n7\n9", "12 7 9", "blank line above line 3"),
        ("flip", "+\n\n+\n-", "++-", "blank line above line 3"),
        ("cards", '""\n12\n7', "12 7", "empty first cell"),
        ("cards", "\t12\t7", "12 7", "empty first cell"),
        ("ROWS", "a,b\n5,2\n3,4", "[[5,2],[3,4]]", "title"),
        ("cards", '"Round: 7"\n4\n5', "4 5", "title"),
        ("flip", ",+,+", "++", "empty first cell"),
        ("ROWS --counted", "2\n1 7\n1 9", "[[7],[9]]", "as its length"),
        ("ROWS --counted", "2\n1 7\n3 9", "[[1,7],[3,9]]", "Row 2"),
        *[("GRID", f"#.{joint}.#", '["#.",".#"]', "end of a row") for joint in ["/", "|", " / "]],
        *[("GRID", f'"#.{joint}.#"', '["#.",".#"]', "end of a row") for joint in [*",; ", "\\n"]],
        *[("GRID", f"#{gap}.\n.{gap}#\n", '["#.",".#"]', "one row") for gap in ", \t"],
        *[
            (game, pasted, "[[1,2,3],[4]]", "end of a row")
            for game in ["rows", "ROWS"]
            for pasted in ["1 2 3; 4", "1,2,3;4", "1 2 3/4/", "1, 2, 3 | 4"]
        ],
        ("rows", "[1 2;\n 3 4]", "[[1,2],[3,4]]", "end of a row"),
    ],
)
def test_is_read_with_one_note(outplay, command, pasted, position, note):
    done = outplay(*words(command), "--print", "position", stdin=pasted)
    assert done.stdout == position + "\n"
    assert note in done.stderr and done.stderr.count("note:") == 1


@pytest.mark.parametrize("game", ["cards", "nim", "rows", "flip", "LIST", "ROWS", "TWO", "THREE"])
@pytest.mark.parametrize(
    "gap", [",,", "\t\t", "\t \t", '\n""\n', '\r\n" "\r\n', ' "" ', ',"",', '\t""\t', "\n,\n"]
)
def test_an_empty_cell_is_refused(outplay, game, gap):
    cell = "+" if game == "flip" else "5"
    assert "empty cell" in outplay(*words(game), stdin=cell + gap + cell, status=2).stderr


@pytest.mark.parametrize(
    "command, pasted, cause",
    [
        ("cards", 'value\n12\n""\n7', "line 4, column 1: An empty cell"),
        ("cards", "[1,\n,2]", "empty cell"),
        ("rows", "1\t2\n\t3\t4", "empty cell"),
        ("rows", '[[1,""\n,2]]', "empty cell"),
        ("ROWS", ",2\n3,4", "empty cell"),
        ("ROWS", "a,b\n,2\n3,4", "empty cell"),
        ("TWO", "\t2\t3", "empty cell"),
        ("ROWS", "1,2\n,4", "empty cell"),
        ("ROWS", "[[1,,2]]", "empty cell"),
        ("GRID", 'ab\n""\ncd', "empty cell"),
        ("GRID", "a,,b\nc,d,e", "empty cell"),
        ("TEXT", '["+","","+"]', "empty cell"),
        ("cards", "1,23457E+11", "decimal comma"),
        ("cards", "1 2; 3 4", "table"),
        ("rows", "1,5;2,5", "decimal commas"),
        ("ROWS", "1 2, 3 4", "rows joined by ','"),
        ("rows", "1|2\n3|4", "one row a line"),
        ("ROWS", "1 2\n3 4; 5 6", "one row a line"),
        ("GRID", "abc/de", "could join rows"),
        ("ROWS", "2\n1 7\n2 4 9", "--counted"),
        ("ROWS --counted", "2\n1 7\n3 4 9", "Row 2"),
        ("cards", '{"n": 2, "nums": [1,5]}', "has a second"),
        ("cards", '{"nums": [1,5]', "never closed"),
        ("cards", "Input:", "missing"),
        ("flip", "Input:\nOutput: true", "missing"),
        ("cards", '{"nums": }', "missing"),
        ("cards", '{"a": [1]}\n{"a": [2]}', "--batch"),
        ("cards", 2 * EXAMPLE.format("[1,5]"), "second example"),
        ("cards", "5 + 3", "sign"),
        ("cards", "10^3\t-\t3", "sign"),
        ("cards", "1 5".encode("utf-16")[:-1], "UTF-16"),
        ("cards", "1 \ud800 5".encode("utf-16", "surrogatepass"), "UTF-16"),
        ("cards", "1 5".encode("utf-16-le"), "without a byte-order mark"),
        ("flip --batch", "++".encode("utf-16-be"), "without a byte-order mark"),
        ("cards", b"\xef\xbb\xbf1\xa05", "starts as UTF-8"),
        ("TEXT", "a,b", "one text"),
        ("snort", "[[0,1],[1,2]", "never closed"),
    ],
)
def test_is_refused_with_its_cause(outplay, command, pasted, cause):
    assert cause in outplay(*words(command), stdin=pasted, status=2).stderr


def test_an_empty_first_cell_below_a_header_is_noted(outplay):
    for pasted in ["a,b,c\n,2,3", 'value\n""\n2\n3']:
        assert "empty first cell" in outplay("cards", stdin=pasted).stderr


def test_rows_with_their_lengths_give_the_judges_totals(outplay, root):
    game = root / "examples/problems/codeforces-388C.game"
    assert outplay.json(game, "--counted", stdin="2\n1 7\n2 4 9\n")["totals"] == [11, 9]


def test_a_sum_may_be_several_arguments(outplay):
    assert outplay.json("nim", "10^100", "+", 1, 3)["position"] == f"{10**100 + 1} 3"


@pytest.mark.parametrize(
    "game, pasted, positions",
    [
        ("TEXT", '4\n3\nabc\n4\n#..#\n0\n3 "a b"\n', ["abc", '"#..#"', '""', '"a b"']),
        ("TEXT", "2\n4\n0101\n1\n1\n", ["0101", "1"]),
        ("GRID", "2\n2 3\n#..\n.#.\n1\nab\n", ['["#..",".#."]', '["ab"]']),
        ("ROWS", "2\n2\n1 7\n2 4 9\n1\n1 5\n", ["[[7],[4,9]]", "[[5]]"]),
        ("ROWS", "2\n2\n5 7\n4 9\n1\n3 5\n", ["[[5,7],[4,9]]", "[[3,5]]"]),
        ("stacks", "2\n2\n1 7\n2 4 9\n1\n1 5\n", ["[[7],[4,9]]", "[[5]]"]),
        ("cards", "2\n2\n10^2 + 1 -3\n1\n2 * 10^2\n", ["101 -3", "200"]),
    ],
)
def test_counted_cases(outplay, game, pasted, positions):
    options = ["--cases", "--counted", "--print", "position"]
    assert outplay.lines(*words(game), *options, stdin=pasted) == positions


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-be", "utf-16-le", "utf-32-be", "utf-32-le"])
def test_every_length_of_character_survives(outplay, encoding):
    answer = outplay.json(*words("TEXT"), stdin='\ufeff"aé€😀\\ud83d\\ude00"'.encode(encoding))
    assert answer["position"] == '"aé€😀😀"'


def test_what_is_not_utf8_is_windows_1252_throughout(outplay):
    # The bytes of its last two characters would be one character of UTF-8.
    text = "€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’•–—˜™š›œžŸ É»"
    for options, start in [([], ""), (["--batch"], ""), (["--cases"], "1\n")]:
        pasted = f'{start}"{text}"'.encode("cp1252")
        assert outplay.json(*words("TEXT"), *options, stdin=pasted)["position"] == f'"{text}"'


@pytest.mark.parametrize("control", "\x1b\x7f\x9b\u061c\u200f\u202e\u2066\uffff")
def test_no_control_reaches_the_terminal(outplay, control):
    rules = f'# a{control}\nstate s: text; move if s for c in [s[:1]] -> s[1:] as "x{{c}}"'
    position = f'"{3 * control}"'
    game = ["--rules", rules, position]
    move = outplay.json(*game)["move"]
    assert json.loads(move["to"]) == 2 * control
    runs = [
        outplay(*game, "--moves", "--line", "--explain"),
        outplay(*game, "--moves", "--line", "--json"),
        outplay(*game, "--print", "line"),
        outplay(*game, "--tree", "dot"),
        outplay("--rules", rules, "--batch", "--line", stdin=position),
        outplay("play", *game, stdin=f"hint\nmoves\nwhy\n{control}\n{move['text']}\n"),
        outplay("review", *game, "--played", move["text"]),
        outplay("cards", f"1 x{control}", status=2),
        outplay("cards", 1, "--threads", f"x{control}", status=2),
    ]
    for done in runs:
        assert control not in done.stdout + done.stderr


def test_svg_holds_only_what_xml_allows(outplay, tmp_path):
    game = tmp_path / "a\uffff\ufffe\x01.game"
    game.write_text("state n; move if n -> n - 1")
    svg = ElementTree.fromstring(outplay("table", game, "--to", 5, "--format", "svg").stdout)
    assert svg.find("{*}title").text.endswith("a\ufffd\ufffd\ufffd.game")
