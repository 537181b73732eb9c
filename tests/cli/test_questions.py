"""What `output` may ask, and the layouts that `input` may have, against plain Python."""

import functools
import random
import sys

import pytest

TAKES = 'given k; state n; move for x in [1, k] if x <= n -> n - x as "take {x}"; '
CARDS = """given row: list; state i = 0, j = len(row)
move if i < j -> i + 1, j gain row[i] as "L"; move if i < j - 1 -> i, j - 1 gain row[j - 1] as "R"
input cases: n, row[n]; """


def judged(outplay, rules, text):
    return outplay.lines("--rules", rules, "--judge", stdin=text)


@functools.cache
def takes_play(n, k):
    """Whether it wins, and the line in which the winner hurries and the loser stalls."""
    options = [(not w, [x, *line]) for x in (1, k) if x <= n for w, line in [takes_play(n - x, k)]]
    return max(options, key=lambda o: (o[0], len(o[1]) * (-1 if o[0] else 1)), default=(False, []))


def cards_play(row):
    if not row:
        return 0, ""
    ends = [(row[0], "L", row[1:]), (row[-1], "R", row[:-1])][: len(row)]
    options = [
        (card - s, name + line) for card, name, rest in ends for s, line in [cards_play(rest)]
    ]
    return max(options, key=lambda option: option[0])


def test_output_asks_about_other_states_and_givens(outplay):
    cases = [(n, k) for n in range(12) for k in range(2, 6)]
    rules = """input cases to end: n, k
        output sum(wins(n = m) for m in 1..n), next((j for j in 2..9 if loses(k = j)), -1), wins,
            length(k = 3, n = n + 1), k, best_move if wins else "-", best_line"""
    want = []
    for n, k in cases:
        wins, line = takes_play(n, k)
        best = [f"take {x}" for x in (1, k) if x <= n and not takes_play(n - x, k)[0]]
        items = [
            sum(takes_play(m, k)[0] for m in range(1, n + 1)),
            next((j for j in range(2, 10) if not takes_play(n, j)[0]), -1),
            *(int(wins), len(takes_play(n + 1, 3)[1]), k, [*best, "-"][0]),
            *(f"take {x}" for x in line),
        ]
        want.append(" ".join(map(str, items)))
    assert judged(outplay, TAKES + rules, " ".join(f"{n} {k}" for n, k in cases)) == want


def test_scores_lines_and_first_values_of_other_positions(outplay):
    rng = random.Random(1)
    rows = [rng.choices(range(4), k=rng.randint(1, 7)) for _ in range(40)]
    text = f"{len(rows)} " + " ".join(" ".join(map(str, [len(row), *row])) for row in rows)
    output = (
        'output j, score(i = 1), score(row = row + [2]), best_move, join(best_line, ""), final(i)'
    )
    want = [
        f"{len(row)} {cards_play(row[1:])[0]} {cards_play([*row, 2])[0]} {line[0]} {line} "
        + str(line.count("L"))
        for row in rows
        for _, line in [cards_play(row)]
    ]
    assert judged(outplay, CARDS + output, text) == want


@pytest.mark.parametrize(
    ("rules", "text", "want"),
    [
        ("let d = 2 * k; let f(x) = x + d + n; input n, k; output d, f(1)", "5 3", "6 12"),
        ("let d = 2 * k; input n; output for k in 2..4 joined '/': d, wins", "3", "4 0/6 1/8 1"),
        ("let wins = 7; let m = 8; input n, k, m; output wins, m", "1 2 3", "1 3"),
        ("let good(m) = wins(n = m); input k; output [good(m) for m in 0..3]", "2", "0 1 1 0"),
        ("input n, k; output next(m for m in n..10**12 if loses(n = m))", "4 2", "6"),
        ("input k, m, n[m]; output n, wins, wins(n = 3)", "2 2 3 1", "3 1 1 0"),
        ("input k | n; output for n in [n, 3] joined ' ': wins(k = 3), n", "2 2", "0 2 1 3"),
        ("end maximize n + player; input n, k; output value, final(player)", "3 1", "1 1"),
        ("input n, k, a[2 * n - k], b[n << 1][2 ** k // 2]; output a, b", "1 1 7 8 9", "7 8 9"),
        ("input n, k, (a, b)[n] - 1; output b, a", "2 2 1 2 3 4", "1 3 0 2"),
        ("given c: list[text]; input n, k, (c, b)[]; output c, b", "1 2 2 p 1 ban 2", "p ban 1 2"),
    ],
)
def test_names_and_layouts(outplay, rules, text, want):
    assert judged(outplay, TAKES + rules, text) == [want]


@pytest.mark.parametrize(
    ("rules", "text", "message"),
    [
        ("input n, k; output wins(m = 1)", "1 2", "'m' is no input of the game. Use k or n."),
        ("input n, k; output wins(1)", "1 2", "Name each input that differs"),
        ("input n, k; output wins(n = 1, n = 2)", "1 2", "given twice"),
        ("input n, k; output wins(n = [1])", "1 2", "must be an integer"),
        ("input n, k; output abs(n = 1)", "1 2", "Only a question in output"),
        ("input n, k; output final(k)", "1 2", "a variable of the state"),
        ("move if n > 5 -> 1 & 1; input n, k; output final(n)", "1 2", "no one final state"),
        ("input n, k; output best_move", "3 2", "best_move if wins"),
        ("input n, k; output value", "3 2", "uses value, which this position has not"),
        ("input n, k; output best_line", "0 0", "goes on for ever"),
        ("input n, k; output next(m for m in 1..0)", "3 2", "outside 0 elements"),
        ("input n; output wins, wins(k = 2)", "1", "lacks 'k'"),
        ("lose if wins", "", "'wins' is not defined"),
        ("input n, k, a[len(n)]", "", "A size is made of numbers"),
        ("input n, a[n * k], k", "", "The size 'k' is no integer that has been read"),
        ("input k, n, cases: n[n]", "", "both as one value and as parts"),
        ("input n, k, a[n // k]", "1 0", "has no value in 64 bits"),
        ("input n, k, a[n][2]", "1 2 p 1", "(kind, team)[m]"),
        ("given a: list[list]; input n, k, (a, b)[n]", "", "so it takes 2 sizes"),
    ],
)
def test_mistakes(outplay, rules, text, message):
    assert message in outplay("--rules", TAKES + rules, "--judge", stdin=text, status=2).stderr


@pytest.mark.parametrize(
    ("givens", "layout", "reader"),
    [
        ("a: list", "n, a[2 * n]", "n, *a = t; assert len(a) == 2 * n"),
        ("n, a: list", "n, a[2 * n + 1]", "n, *a = t; assert len(a) == 2 * n + 1"),
        ("a: list", "n, m, a[n * m]", "n, m, *a = t; assert len(a) == n * m"),
        ("n, m, a: list", "n, m, a[n * m]", "n, m, *a = t; assert len(a) == n * m"),
        ("a: list", "n, a[2 ** n]", "n, *a = t; assert len(a) == 2**n"),
        ("b: list, a: list", "n, b[n], a[3 * n]", "a = t[1 + t[0] :]; assert len(a) == 3 * t[0]"),
        ("b: list, a: list", "n, (b, a)[n]", "a = t[2::2]; assert len(a) == t[0]"),
        ("e: tree; let a = [x[2] for x in e]", "n, e[n - 1][3]", "a = t[3::3]"),
        ("e: graph; let a = [x[1] for x in e]", "m, e[m][2]", "a = t[2::2]"),
    ],
)
def test_check_writes_cases_in_the_layout(outplay, tmp_path, givens, layout, reader):
    program = tmp_path / "program.py"
    program.write_text(f"t = list(map(int, open(0).read().split())); {reader}; print(sum(a))")
    rules = f"given {givens}; state s = 0; move if s -> 0; input {layout}; output sum(a)"
    run = f"{sys.executable} -S {program}"
    result = outplay.json("check", "--rules", rules, "--judge", "--run", run, "--tries", 20)
    assert result["tried"] >= 20


@pytest.mark.parametrize(
    ("moves", "numbers"),
    [
        ('move for k in 1..3 if k <= n -> n - k as "take-{k}"', "1"),
        ('move for k in 1..3 if k <= n -> n - k as "{k}: take"', "1"),
        ('move for k in 1..3 if k <= n for rest in [n - k] -> rest as "{k}-{rest}"', "1 4"),
        ('move for k in -3..-1 if -k <= n -> n + k as "add{k}"', "-1"),
        ("move for k in -2..-1 if -k <= n -> n + k; move if n > 2 -> n - 3", "-1"),
        ('move for k in [3, 2, 1] if k <= n -> n - k as "go 7"', "7"),
    ],
)
def test_winning_has_the_numbers_of_a_move_s_own_name(outplay, moves, numbers):
    assert judged(outplay, f"state n; {moves}; output winning", "5") == [numbers]


@pytest.mark.parametrize(
    ("output", "options"), [("ends, len(best_line)", []), ("ends, 3", ["--method", "memo"])]
)
def test_a_draw_ends_in_a_game_without_cycles_by_any_method(outplay, output, options):
    rules = f"state n; draw if n == 0; move if n > 0 -> n - 1; output {output}"
    assert outplay.lines("--rules", rules, "--judge", *options, stdin="3") == ["1 3"]
