import pickle

import pytest

import outplay

TAKES = "given k; state n; assume k >= 1; move for x in 1..min(k, n) -> n - x; input n, k"


def test_a_formula_comes_with_code_that_runs():
    found = outplay.formula("nim-game", lang="python")
    assert (found.status, found.losing_if, found.nim_value) == ("proved", "n % 4 == 0", "n % 4")
    space = {}
    exec(found.code, space)
    assert outplay.check("nim-game", space["first_wins"]).ok
    assert pickle.loads(pickle.dumps(found)) == found


def test_givens_may_be_fixed_and_the_proof_written_out():
    game = outplay.Game.from_rules(TAKES)
    assert game.formula().inputs == ["k", "n"]
    found = game.formula(given={"k": 4}, certificate=True, misere=True)
    assert (found.inputs, found.losing_if) == (["n"], "n % 5 == 1")
    assert "(check-sat)" in found.certificate
    assert "int main()" in game.formula(lang="cpp", judge=True).code


def test_an_observed_pattern_needs_trust():
    game = outplay.Game.from_rules(
        "state n; move for k in 1..n if str(k)[0] == str(k)[-1] -> n - k"
    )
    with pytest.raises(outplay.BudgetError, match="trust_pattern"):
        game.solve(10**18)
    answer = game.solve(10**18 + 3, trust_pattern=True)
    assert (answer.winner, answer.status, answer.move.text) == ("first", "observed", "3")
    assert game.solve(13).status is None


def test_mistakes_name_their_cure():
    with pytest.raises(outplay.InputError, match="python, cpp"):
        outplay.formula("nim", lang="cobol")
    with pytest.raises(outplay.InputError, match="from_rules"):
        outplay.formula(lambda n: range(n))
