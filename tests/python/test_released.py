"""What users stored with the last release opens whole."""

import pickle
import shutil

import pytest

import outplay


def test_its_pickles_load(root):
    old = pickle.loads((root / "tests/released/results.pickle").read_bytes())
    new = outplay.solve("flip", "++++", moves=True, line=True, explain=True)
    assert (old["answer"].moves, old["answer"].explanation.parts) == (
        new.moves,
        new.explanation.parts,
    )
    assert old["cards"] == outplay.solve("cards", [1, 5, 233, 7], line=True)
    assert old["period"] == outplay.period("kayles", explain=True)
    assert old["review"] == outplay.review("nim-game", 8, "1,1,2")
    assert (old["check"].counterexample, old["check"].answer.winner) == ("3", "first")
    assert old["info"] == outplay.games()[0]
    assert list(old["table"]) == [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4]
    assert (old["game"].solve(7).winner, old["rules"].solve(2).winner) == ("second", "first")
    assert (old["step"], old["progress"].total) == (outplay.Step(3, gain=2), 2)
    assert (old["row"].period, old["error"].column) == (12, 2)


def test_its_survey_is_resumed(root, tmp_path):
    path = shutil.copy(root / "tests/released/survey.jsonl", tmp_path)
    before = (root / "tests/released/survey.jsonl").read_text()
    rows = outplay.survey(["0.77", "0.6", "take:1,3,4"], max_heap=1000, out=path, progress=False)
    assert [row.period for row in rows] == [12, None, 7]
    assert (tmp_path / "survey.jsonl").read_text() == before


def test_its_values_formulas_and_quotients_load(root):
    old = pickle.loads((root / "tests/released/values.pickle").read_bytes())
    assert old["board"] == outplay.Game("domineering").solve("2x3", moves=True)
    assert old["sum"].value == outplay.Value("+-1 + *3")
    assert old["value"] == outplay.Value("{2|-1/2}")
    assert old["thermograph"] == old["value"].thermograph
    assert (old["formula"].losing_if, old["formula"].status) == ("n % 4 == 0", "proved")
    assert old["quotient"] == outplay.quotient("0.123")
    assert old["genera"] == outplay.genera("kayles", 5)
    assert old["period"].period == 7
    assert all(str(result) for result in old.values())


def test_its_survey_of_other_questions_is_resumed(root, tmp_path):
    stored = root / "tests/released/questions.jsonl"
    options = {"out": shutil.copy(stored, tmp_path), "progress": False}
    [quotient] = outplay.survey(["0.123"], question="quotient", **options)
    [formula] = outplay.survey(["0.123"], question="formula", **options)
    [board] = outplay.survey(["domineering"], positions=["2x3"], **options)
    assert (quotient.answer["order"], formula.status) == (20, "proved")
    assert board.answer["value"] == "{2|-1/2}"
    assert (tmp_path / stored.name).read_text() == stored.read_text()


def test_a_cure_names_pythons_keywords():
    with pytest.raises(outplay.BudgetError) as caught:
        outplay.solve("officers", 10**6, max_heap=1000)
    assert str(caught.value).endswith("max_heap=1000000; checkpoint=FILE keeps the work.")
    assert caught.value.cure == ("max_heap", "checkpoint")
    with pytest.raises(outplay.InputError, match=r"Remove the brackets\.\n"):
        outplay.solve("cards", "[1, [2]]")
