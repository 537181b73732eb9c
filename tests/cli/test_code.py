"""What `outplay code` writes is run, and held against the solver."""

import ast
import json
import re
import subprocess
from pathlib import Path

import pytest
from languages import BUILDS, run
from random_rules import random_problem

PROBLEMS = sorted((Path(__file__).resolve().parents[2] / "examples/problems").glob("*.game"))
METHODS = ["auto", "formula", "table", "memo", "brute"]
# Most games here have no formula, and looking for one would take most of the time.
BRIEFLY = ["--effort", 0.1]


def in_languages(cases):
    return pytest.mark.parametrize(("lang", "case"), cases, indirect=["lang"], ids=str)


@pytest.fixture
def assert_judged_alike(outplay, tmp_path):
    """Runs the judge's program of each method that takes the rules. `auto` and `memo` must."""

    def compare(lang, rules, text, methods=("auto", "memo")):
        expected = outplay("--rules", rules, "--judge", stdin=text).stdout
        programs = {}
        for method in methods:
            words = ["code", "--rules", rules, "--judge", "--lang", lang, "--method", method]
            done = outplay(*words, *BRIEFLY, status=0 if method in ("auto", "memo") else (0, 2))
            assert bool(done.stdout) == (done.returncode == 0)
            # A formula that is only observed may be wrong, as its heading says.
            if done.stdout and "and not proved" not in done.stdout:
                programs[done.stdout] = method
        for code, method in programs.items():
            assert run(lang, code, text, tmp_path) == expected, f"{method}\n{rules}\n{code}"
            if lang == "python":
                ast.parse(code, feature_version=(3, 8))
        assert programs

    return compare


@pytest.fixture
def check(outplay, tmp_path):
    def passes(game, lang, code, *options):
        path = tmp_path / BUILDS[lang][0]
        path.write_text(code)
        program = ["--run", f"python3 {path}"] if "--judge" in options else ["--solution", path]
        found = outplay.json("check", *game, *program, "--timeout", 120, *options, status=(0, 1))
        assert found["counterexample"] is None, f"{found}\n{code}"

    return passes


SEEDS = {
    "python": range(64),
    "cpp": range(100, 116),
    "java": range(200, 203),
    "go": range(203, 206),
    "typescript": range(206, 208),
    "rust": range(208, 212),
}


@in_languages([(lang, seed) for lang, seeds in SEEDS.items() for seed in seeds])
def test_random_rules_mean_the_same_in_code(assert_judged_alike, lang, case):
    methods = METHODS if lang in ("python", "cpp") else ["auto", "memo"]
    assert_judged_alike(lang, *random_problem(case), methods)


# Their states are whole lists, so the numbers must be small too.
MANY_STATES = {"codeforces-388C", "cses-1099-stair-game", "usaco-2022dec-circular-barn"}


@pytest.mark.parametrize("path", PROBLEMS, ids=lambda path: path.stem)
def test_each_example_problem_is_solved(outplay, check, path):
    rules = path.read_text()
    layout = ["--judge"] if re.search(r"^input ", rules, re.M) else []
    has_lists = re.search(r"^input .*\[|: (list|text|grid|ring|set)| = \{", rules, re.M)
    sizes = ["--max-size", 4 if has_lists else 12, "--tries", 20]
    sizes += ["--range", "1..4"] if path.stem in MANY_STATES else []
    code = outplay("code", path, "--lang", "python", *layout, *BRIEFLY).stdout
    ast.parse(code, feature_version=(3, 8))
    check([path], "python", code, *layout, *sizes)


# The methods that must take each game. Any other may.
CLASSICS = {
    "cards": ["table", "memo", "brute"],
    "flip": ["formula", "memo", "brute"],
    "nim-game": ["formula", "table", "memo", "brute"],
    "predict-the-winner": ["table", "memo", "brute"],
    "flip-game-ii": ["formula", "memo", "brute"],
    "can-win-nim": ["formula", "table", "memo", "brute"],
    "stone-game": ["table", "memo", "brute"],
}
EVERY_WAY = [
    (game, method, line)
    for game, methods in CLASSICS.items()
    for method in ["auto", *methods]
    for line in ("plain", "line")
]
# Each compiled language takes every 11th, which still gives it several games, methods and lines.
SOME_WAYS = [(lang, way) for i, lang in enumerate(list(BUILDS)[1:]) for way in EVERY_WAY[i::11]]


@in_languages([("python", way) for way in EVERY_WAY] + SOME_WAYS)
def test_the_classics_come_in_every_method(outplay, check, lang, case):
    game, method, line = case
    options = ["--lang", lang, "--method", method, *(["--line"] if line == "line" else [])]
    found = outplay.json("code", game, *options)
    assert method in ("auto", found["method"])
    check([game], lang, found["code"], "--max-size", 10, "--tries", 60)


def function_in(outplay, name, *words):
    space = {}
    exec(outplay("code", *words, "--lang", "python", *BRIEFLY).stdout, space)
    return getattr(space["Solution"](), name) if "Solution" in space else space[name]


def test_the_functions_have_their_names_and_results(outplay):
    assert function_in(outplay, "best_score", "cards")([1, 5, 233, 7]) == 222
    score, picks = function_in(outplay, "best_score", "cards", "--line")([1, 5, 233, 7])
    assert (score, picks[0], sorted(picks)) == (222, 0, [0, 1, 2, 3])
    assert function_in(outplay, "first_wins", "flip")("++++") is True
    assert function_in(outplay, "predictTheWinner", "predict-the-winner")(nums=[1, 1]) is True
    assert function_in(outplay, "canWinNim", "can-win-nim")(2**31 - 4) is False


@pytest.mark.parametrize(
    "words",
    [
        *["kayles", "grundy", "take:squares", "0.3F", "wythoff", "euclid", "fibonacci", "ruler"],
        *["ring --line", "stacks --line", "cram", "chomp --line", "hackenbush", "take:1,3/2,3"],
        *["nim-game --misere", "domineering --player right", "toads-and-frogs --line"],
    ],
)
def test_other_games_of_the_catalogue_have_code(outplay, check, words):
    game, *options = words.split()
    code = outplay("code", game, *options, "--lang", "python", *BRIEFLY).stdout
    is_nested = game in ("stacks", "cram", "chomp", "domineering", "toads-and-frogs")
    options = [option for option in options if option != "--line"]
    check([game], "python", code, *options, "--max-size", 3 if is_nested else 9, "--tries", 40)


HOSTILE = r'''# Ends */ a comment, or """ a text; \u000a class ??/
# and goes on \
given class, lambda: list, größe
state def, self = 0
let main = größe + 1
let new(type, fn) = type % 3 + fn
let memo = sum(lambda)
move for var in 1..min(class, def) let result = new(var, main)
  -> def - var, var gain result - self + memo
input cases: class, lambda[], größe, def
output "%d {0} ${def} \\ \" */ ' \\u000a \t é" if wins else "\"); exit(1); (\"", score
'''


def test_names_comments_and_texts_stay_text(assert_judged_alike, lang):
    assert_judged_alike(lang, HOSTILE, "3\n2 1 4 1 7\n3 0 2 0\n1 2 -5 -9 0 3\n")


SEVERAL_QUESTIONS = """given k; state n
move for t in 1..k if t <= n -> n - t as "take {t}"
input cases: n
output next(j for j in 1..n if wins(k = j)), best_move(k = n)"""
DIGITS = "state n; move for d in digits(n) if d < 7 and n > d -> n - d - 1; input cases: n"
LEETCODE_LINE = """given words: list[text], rows or grid: list[list], k; state i = 0
move if i < len(rows) -> i + 1 gain sum(rows[i]) * k + len(words[i])
output score"""
CHASE = """given edges: list[list]; state mine = 0, theirs = 1
lose if mine == theirs; move for to in edges[mine] -> theirs, to
output wins - loses"""
STATED = {
    "questions": (SEVERAL_QUESTIONS, "3 1 6 12"),
    "digits": (DIGITS + "; output nim_value", "6 0 1 10 77 100 209"),
    "named": (LEETCODE_LINE, 'Input: k = -3, grid = [[1, -2],[], [40]], words = ["a b","","[,"]'),
    "bare": (LEETCODE_LINE, '["x"]\n[[5,6]]\n2'),
    "chase": (CHASE, "edges = [[2],[3],[3,0],[1,4],[]]"),
}


@pytest.mark.parametrize("case", STATED)
def test_programs_read_and_answer_as_the_judge_does(assert_judged_alike, lang, case):
    assert_judged_alike(lang, *STATED[case], methods=["auto"])


ON_A_BOARD = """given h, w; state mine: set = {}, theirs: set = {}
lose if in_a_row(theirs, w, 3) or joins(theirs, hex_edges(h, w), [{0}, {h * w - 1}])
draw if joins(mine, grid_edges(h, w), [{1}, {w}])
move for x in range(h * w) if x not in mine | theirs -> theirs, mine | {x}
key least_image([mine, theirs], symmetries(h, w)[:1])
input cases: h, w
output wins, draws"""


def test_the_functions_of_boards_are_written_too(assert_judged_alike, lang):
    assert_judged_alike(lang, ON_A_BOARD, "4\n2 2\n2 3\n1 5\n2 4\n", ["memo"])


FAR_FROM_0 = """given a; state n; assume {} <= a and a <= n and n <= a + 50 and n <= 10**12
move for x in 1..3 if n - x >= a -> n - x gain (n * x) % 7
input a, n; output score"""
TAKES = "state n; move for x in 1..3 if x <= n -> n - x; input cases: n"
EDGES = {
    "asks past the assumptions": (
        "state a, b; assume a >= b and b >= 0; move if a > b -> a - 1, b\n"
        "input a, b; output wins(a = b, b = a)",
        "3 0",
    ),
    "asks below 0": (TAKES + "; output wins(n = n - 5)", "3 2 4 7"),
    "a table far from 0": (FAR_FROM_0.format("-10**12"), "999999999990 1000000000000"),
    "a natural table far from 0": (FAR_FROM_0.format(0), "999999999990 1000000000000"),
    "the root's parent": (
        "given e: tree; state v; move for w in neighbours(e, parent(e, v)) if w > v -> w\n"
        "input n, e[n-1][2], v; output wins",
        "3 1 2 2 3 1",
    ),
    "parts in a column": (
        "given c: list; state h; move if h > 0 -> h - 1; input n, (h, c)[n]; output wins, sum(h)",
        "2 3 7 2 8",
    ),
    "names that run together": (
        "state n; move if n > 0 for a in [1, 11] for b in [1, 11]"
        ' -> (0 if a > b else min(n - 1, 1)) as "{a}{b}"; input n; output best_line',
        "2",
    ),
}


@in_languages([(lang, case) for lang in ("python", "cpp") for case in EDGES])
def test_code_is_right_at_the_edges_of_its_reasoning(assert_judged_alike, lang, case):
    assert_judged_alike(lang, *EDGES[case])


def test_a_formula_answers_questions_that_stay_in_its_range(outplay):
    rules = TAKES + "; output sum(wins(n = m) for m in 1..n)"
    assert "# Proved for" in outplay("code", "--rules", rules, "--judge", "--lang", "python").stdout


@pytest.mark.parametrize("asked", ["draws", "ends"])
def test_an_answer_that_needs_no_call_is_only_as_sure_as_its_formula(outplay, asked):
    rules = f"draw if n > 0 and popcount(n) == 30; {TAKES}; output {asked}"
    words = ["code", "--rules", rules, "--judge", "--lang", "python", "--method", "formula"]
    assert "and not proved" in outplay(*words, "--effort", 0.5).stdout


def test_a_leetcode_method_takes_negative_numbers(outplay):
    rules = "given xs: list; state i = 0; move if i < len(xs) -> i + 1 gain abs(xs[i])\n"
    assert function_in(outplay, "play", "--rules", rules + "function play")([-5, 1]) == 5 - 1


def test_a_graph_s_positions_are_numbered_by_an_array(outplay):
    limits = "assume len(edges) > 1 and all(0 <= v < len(edges) for row in edges for v in row)"
    found = outplay.json("code", "--rules", f"{CHASE}; {limits}", "--lang", "cpp", *BRIEFLY)
    assert found["time"].startswith("O(n²")
    assert "map<" not in found["code"]


def test_a_period_s_tables_are_built_once(outplay):
    code = outplay("code", "flip", "--lang", "python").stdout
    (function,) = [it for it in ast.parse(code).body if getattr(it, "name", "") == "first_wins"]
    *tables, result = function.body
    assert [type(it.value) for it in tables] == [ast.List, ast.List]
    assert not any(isinstance(it, ast.List) for it in ast.walk(result))


def test_a_move_s_name_stays_text(outplay):
    rules = r'state n; move for k in 1..min(2, n) -> n - k as "%s \" \\ $k \" + {k}"'
    line = outplay.json("--rules", rules, 2, "--line")["line"]
    assert function_in(outplay, "first_wins", "--rules", rules, "--line")(2) == (True, line)


def test_deep_recursion_is_safe(assert_judged_alike, lang):
    rules = "state n; move if n > 0 -> n - 1 gain n * n % 7; input n; output score"
    methods = ["memo", "brute"] if lang == "python" else ["memo"]
    assert_judged_alike(lang, rules, "200000\n", methods)


@in_languages([("java", "program"), ("java", "function")])
def test_java_8_is_enough(outplay, root, tmp_path, lang, case):
    program = [root / "examples/problems/leetcode-464.game", "--line"]
    if case == "program":
        program = ["--rules", random_problem(3)[0], "--judge"]
    code = outplay("code", *program, "--lang", lang, *BRIEFLY).stdout
    public = re.search(r"public (?:final )?class (\w+)", code)
    path = tmp_path / f"{public[1] if public else 'Main'}.java"
    path.write_text(code)
    subprocess.run(["javac", "--release", "8", path], check=True, timeout=120)


def test_the_json_and_the_heading_say_what_the_code_is(outplay):
    words = ["code", "cards", "--lang", "cpp", "--method", "table"]
    found = outplay.json(*words)
    assert list(found) == ["game", "code", "method", "status", "time", "space", "notes"]
    assert (found["game"], found["method"], found["status"]) == ("cards", "table", "exhaustive")
    assert found["time"].startswith("O(n²)")
    assert outplay(*words).stdout == found["code"]
    assert outplay.lines(*words, "--print", "method,status") == ["table exhaustive"]
    heading = " ".join(re.findall(r"^// ?(.*)", found["code"], re.M)).lower()
    assert heading.startswith("take a card from either end of a row; the higher total wins.")
    assert all(word in heading for word in ("time", "space", "exhaustive"))


def test_a_proved_formula_is_the_best_solution(outplay):
    found = outplay.json("code", "nim-game", "--lang", "python")
    assert (found["method"], found["status"]) == ("formula", "proved")
    assert "% 4" in found["code"]


def test_an_observed_formula_needs_trust(outplay, full_speed):
    rules = "state n; move for k in 1..n if str(k)[0] == str(k)[-1] -> n - k"
    words = ["code", "--rules", rules, "--lang", "python", "--effort", 1, "--print", "status"]
    assert outplay.lines(*words) == ["exhaustive"]
    assert outplay.lines(*words, "--trust-pattern") == ["observed"]


@pytest.mark.parametrize(
    ("words", "cure"),
    [
        ("cards", "Add --lang"),
        ("cards 1 5 2 --lang go", "Remove '1 5 2'"),
        ("cards --lang cobol", "python, cpp"),
        ("cards --lang go --method guess", "memo"),
        ("cards --lang go --judge", "--judge"),
        ("cards --lang go --misere", "--misere"),
        ("cards --lang go --moves", "Remove it"),
    ],
)
def test_mistakes_name_their_cure(outplay, words, cure):
    done = outplay("code", *words.split(), status=2)
    assert (done.stdout, cure in done.stderr) == ("", True), done.stderr


def test_formula_names_this_command_where_it_has_no_code(outplay):
    words = ["formula", "grundy", "--lang", "go", *BRIEFLY]
    done = outplay(*words)
    assert done.stdout == ""
    assert "No formula was found" in done.stderr
    assert "outplay code grundy --lang go" in done.stderr
    assert "code" not in json.loads(outplay(*words, "--json").stdout)
