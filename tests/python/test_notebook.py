import json

import pytest
from IPython.core.interactiveshell import InteractiveShell

import outplay

MARKUP = "<script>alert(1)</script>"


def test_the_lesson_runs_and_every_cell_shows_itself(root):
    shell = InteractiveShell.instance()
    pages = []
    for cell in json.loads((root / "examples/first-lesson.ipynb").read_text())["cells"]:
        if cell["cell_type"] == "code":
            ran = shell.run_cell("".join(cell["source"]))
            ran.raise_error()
            pages.append(shell.display_formatter.format(ran.result)[0]["text/html"])
    wanted = [
        "The game tree",
        "<img",
        "<img",
        "n % 4",
        "On 2 the",
        "a mistake",
        "{2|-1/2}",
        "<img",
        "3/2",
    ]
    assert [word for word, page in zip(wanted, pages, strict=True) if word not in page] == []


def test_results_print_as_prose_with_the_whole_proof():
    assert str(outplay.solve("flip", "++++")).split("\n") == [
        "flip: ++++",
        "The first player wins (nim value 2).",
        "Play 1: +--+",
    ]
    found = outplay.period("kayles", explain=True)
    assert "period 12 from heap 71 (proved)" in str(found)
    assert found.explanation.steps[0] in str(found)
    assert "40 elements" in str(outplay.quotient("kayles"))


def test_misere_play_is_named_and_the_moves_are_listed():
    assert "misère" in str(outplay.period("take:1,3,4", misere=True))
    assert "misère" in str(outplay.review("nim-game", 5, ["1"], misere=True))
    assert "misère" in str(outplay.formula("nim-game", misere=True))
    assert "misère" in outplay.table("kayles", 5, misere=True)._repr_html_()
    assert "* 1  Play 1: 4  (wins, leaving nim value 0)" in str(
        outplay.solve("nim-game", 5, moves=True)
    )
    assert "Right wins" in str(outplay.solve("domineering", "1x3"))


def test_an_answer_used_as_a_bool_warns():
    with pytest.warns(outplay.InputWarning, match="answer.winner"):
        assert outplay.solve("nim-game", 4)


def test_what_a_user_wrote_stays_text():
    game = outplay.Game.from_rules(f'state n; move if n > 0 -> n - 1 as "{MARKUP}"', MARKUP)
    for result in [game.solve(3, moves=True), game.review(3, [MARKUP]), game.period()]:
        assert "<script" not in result._repr_html_() and "&lt;script" in result._repr_html_()
