"""What is called proved holds on its whole range: past far thresholds, and where play is over."""

# ruff: noqa: E501

import random
import re
import subprocess

import pytest
from test_formulas import WORDS

TAKES = "move for k in 1..3 if k <= n -> n - k"


def function(expression, name="n"):
    return eval(f"lambda {name}: {expression}", dict(WORDS))


class FarGame:
    """A game of one heap whose rules change at a threshold beyond the first 512 heaps."""

    def __init__(self, seed):
        dice = random.Random(seed)
        self.far = far = dice.choice([600, 777, 1000, 1024, 2500])
        self.kind = dice.choice(["plain", "plain", "misere", "score", "list"])
        self.rises = dice.random() < 0.25
        self.takes = sorted(dice.sample([1, 2, 3, 4], dice.randint(1, 3)))
        self.gain = dice.choice(["1", "2", "k"])
        beyond = [f"n > {far}", f"n >= {far}", f"n == {far}", f"n > {far} and n % 2 == 0"]
        self.ending = None
        self.guard = "k <= n"
        if self.rises:
            self.guard = f"n + k <= {far}"
        elif self.kind in ("plain", "misere") and dice.random() < 0.6:
            self.ending = dice.choice(["win", "lose"]), dice.choice(beyond)
        else:
            self.guard += f" and not ({dice.choice(beyond)})"
        self.assumed = dice.choice(
            [None, None, None, "n <= 400", "n >= 5", f"n < {far} or n % 4 == 1"]
        )
        if self.kind == "list":
            self.assumed = None

    def rules(self):
        after = "n + k" if self.rises else "n - k"
        if self.kind == "list":
            return f"state a: list; move for i in range(len(a)) let n = a[i] for k in {self.takes} if {self.guard} -> put(a, i, {after})"
        lines = ["state n", f"move for k in {self.takes} if {self.guard} -> {after}"]
        lines[-1] += f" gain {self.gain}" if self.kind == "score" else ""
        lines += [f"{self.ending[0]} if {self.ending[1]}"] if self.ending else []
        return "\n".join(lines + ([f"assume {self.assumed}"] if self.assumed else []))

    def options(self):
        return ["--misere"] if self.kind == "misere" else []

    def results(self):
        """By plain search, to well past the threshold: each heap's winner, nim value and score."""
        allowed, gain = function(self.guard, "n, k"), function(self.gain, "k")
        is_over = function(self.ending[1] if self.ending else "false")
        found = {}
        heaps = range(self.far + 200)
        for n in reversed(heaps) if self.rises else heaps:
            moves = [k for k in self.takes if allowed(n, k) and not is_over(n)]
            after = [found[n + k if self.rises else n - k] for k in moves]
            score = max(
                (gain(k) - it["score"] for k, it in zip(moves, after, strict=True)), default=0
            )
            last_wins = (is_over(n) and self.ending[0] == "win") != (self.kind == "misere")
            wins = any(it["loses"] for it in after) if moves else last_wins
            found[n] = {
                "loses": score < 0 if self.kind == "score" else not wins,
                "wins": score > 0 if self.kind == "score" else wins,
                "nim_value": min(set(range(5)) - {it["nim_value"] for it in after}),
                "score": score,
            }
        return found

    def faults_in(self, found):
        """The heaps in the stated range at which something that is called proved is false."""
        claims = (
            {"loses": found["losing_if"], "wins": found.get("winning_if")}
            if found["status"] == "proved"
            else {}
        )
        if found.get("value_status") == "proved":
            claims |= {name: found.get(name) for name in ("nim_value", "score")}
        name, as_input = ("a", lambda n: [n]) if self.kind == "list" else ("n", int)
        in_range = function(found["holds_for"], name)
        is_valid = function(self.assumed or "true")
        results = self.results()
        assert all(bool(in_range(as_input(n))) == bool(is_valid(n)) for n in results), found[
            "holds_for"
        ]
        formulas = {what: function(text, name) for what, text in claims.items() if text}
        return [
            (what, n)
            for what, formula in formulas.items()
            for n, truth in results.items()
            if is_valid(n) and type(truth[what])(formula(as_input(n))) != truth[what]
        ]


def unconfirmed(path):
    """The checks of a certificate to which neither solver answers unsat."""
    checks = path.read_text().count("(check-sat)")
    open_checks = set(range(checks))
    for solver in (["z3", "-t:5000"], ["cvc5", "--tlimit-per=5000"]):
        if open_checks:
            answers = subprocess.run([*solver, path], capture_output=True, text=True).stdout.split()
            assert len(answers) == checks and "sat" not in answers, path.read_text()
            open_checks -= {i for i, answer in enumerate(answers) if answer == "unsat"}
    return open_checks


def examine(outplay, seed, folder):
    """Whether the game got a proof, and whether that got a certificate."""
    game = FarGame(seed)
    path = folder / f"{seed}.smt2"
    words = ["formula", "--rules", game.rules(), *game.options(), "--certificate", path]
    found = outplay.json(*words, "--effort", 1)
    assert game.faults_in(found) == [], (game.rules(), found)
    assert not path.exists() or not unconfirmed(path), game.rules()
    return found["status"] == "proved", path.exists()


@pytest.mark.parametrize("batch", range(2))
@pytest.mark.usefixtures("full_speed")
def test_proofs_hold_past_a_far_threshold_and_a_solver_confirms_them(outplay, batch, tmp_path):
    outcomes = [examine(outplay, seed, tmp_path) for seed in range(10 * batch, 10 * batch + 10)]
    assert sum(proved and certified for proved, certified in outcomes) >= 3


@pytest.mark.parametrize("seed", range(100, 112))
def test_a_guess_that_fits_the_small_heaps_is_proved_only_if_it_fits_them_all(outplay, seed):
    game = FarGame(seed)
    results = game.results()
    residues = {n % 420 for n in range(420) if results[n]["loses"]}
    period = next(
        p for p in range(1, 421) if all((n in residues) == (n % p in residues) for n in range(420))
    )
    guess = f"n % {period} in {sorted(r for r in residues if r < period) or [-1]}"
    if game.kind == "list":
        values = [results[n]["nim_value"] for n in range(420)]
        period = next(p for p in range(1, 421) if values[p:] == values[:-p])
        guess = f"xor({values[:period]}[x % {period}] for x in a) == 0"
    words = ["check", "--rules", game.rules(), *game.options(), "--losing-if", guess, "--tries", 50]
    # Several heaps that rise to the threshold are past search. The proof is for any number.
    words += ["--max-size", 1] * (game.kind == "list")
    found = outplay.json(*words, "--effort", 1, status=None)
    if found.get("status") == "proved":
        assert game.faults_in(found | {"losing_if": guess}) == [], game.rules()
    elif found["counterexample"] and game.kind != "list":
        n = int(re.findall(r"\d+", found["counterexample"])[0])
        assert n not in results or function(guess)(n) != results[n]["loses"]


def test_a_formula_is_right_where_there_is_no_move(outplay):
    found = outplay.json(
        "formula", "--rules", "state n; move for k in 1..3 if n + k <= 1000 -> n + k"
    )
    loses = function(found["losing_if"])
    assert found["status"] == "proved"
    assert [n for n in range(995, 1004) if loses(n)] == [996, 1000, 1001, 1002, 1003]


def test_a_guess_is_refuted_where_the_game_is_over(outplay):
    check = ["check", "--rules", f"state n; win if n > 1000000; {TAKES}", "--losing-if"]
    found = outplay.json(*check, "n % 4 == 0", status=1)
    n = int(found["counterexample"].removeprefix("n = "))
    assert (n > 1000000, n % 4, found["expected"]) == (True, 0, "wins")
    assert outplay.json(*check, "n % 4 == 0 and n <= 1000000")["status"] == "proved"


def test_the_range_holds_all_that_is_assumed_wherever_it_is_stated(outplay):
    rules = f"given j = 3; state n; assume n <= 100 # a comment\n assume n > j or n == 1; {TAKES}"
    whole = "n >= 0 and n <= 100 and (n > j or n == 1) and j == 3"
    check = ["check", "--rules", rules, "--losing-if", "n % 4 == 0"]
    assert outplay.json("formula", "--rules", rules)["holds_for"] == whole
    assert outplay.json(*check)["holds_for"] == whole
    assert f"This is for {whole}." in outplay.lines("formula", "--rules", rules)
    assert f"This is for {whole}." in outplay.lines(*check)
    assert whole in outplay.lines("formula", "--rules", rules, "--lang", "java")[0]


def test_a_function_in_a_range_is_the_built_in_one_as_it_is_in_the_formula(outplay):
    moves = "move for i in 1..a // 2 -> a - 2*i, b + i; move for i in 1..b // 2 -> a + i, b - 2*i"
    rules = f"let abs(x) = x + 1; given k = abs(4); state a, b; assume abs(a) > 2 or b; {moves}"
    found = outplay.json("formula", "--rules", rules)
    assert "abs(a - b)" in found["losing_if"]
    assert found["holds_for"] == "a >= 0 and b >= 0 and (a + 1 > 2 or b) and k == (4 + 1)"
    rules = f"let gcd(x, y) = gcd(x - 1, y) if x else y; state a, b; assume gcd(a, 1); {moves}"
    assert outplay.json("formula", "--rules", rules)["holds_for"].endswith(" and own_gcd(a, 1)")


def test_a_floor_that_is_assumed_is_stated_once(outplay):
    found = outplay.json("formula", "--rules", f"state n; assume 1 <= n <= 10**9; {TAKES}")
    assert found["holds_for"] == "1 <= n <= 10**9"


@pytest.mark.parametrize(
    ("game", "guess", "wrong_at"),
    [
        ("nim-game", "n % 4 == 0 and n != 20000", 20000),
        ("nim-game", "n % 4 == 0 or n // 50000 % 2 == 1", 50001),
        ("nim-game", "n * n % 16 == 0 if n < 30001 else n % 2 == 0", 30002),
        ("nim", "n % 12345 == 0", 12345),
    ],
)
def test_a_period_refutes_a_guess_that_fails_far_out(outplay, game, guess, wrong_at):
    assert outplay.json("check", game, "--losing-if", guess, status=1)["input"] == str(wrong_at)


def test_a_period_of_runs_is_not_taken_for_that_of_a_number_that_makes_them(outplay):
    rules = 'given n; state s: text = "+" * (n if n < 9 else 0); move "++" -> "--"'
    assert outplay.lines("table", "--rules", rules, "--to", 11, "--losing") == [
        "0",
        "1",
        "5",
        "9",
        "10",
        "11",
    ]
    plain = rules.replace("(n if n < 9 else 0)", "n")
    assert outplay.json("period", "--rules", plain)["status"] == "proved"


def test_a_guess_about_a_list_is_proved_by_its_parts(outplay):
    def status(guard, guess):
        rules = f"state a: list; move for i in range(len(a)) for k in 1..2 if k <= a[i] {guard} -> put(a, i, a[i] - k)"
        return outplay.json(
            "check", "--rules", rules, "--losing-if", guess, "--tries", 50, "--max-size", 3
        ).get("status")

    assert status("", "xor(h % 3 for h in a) == 0") == "proved"
    assert status("", "xor(h % 3 if h < 10**9 else 0 for h in a) == 0") != "proved"
    assert status("and a[i] < 10**6", "xor(h % 3 for h in a) == 0") != "proved"
