import dataclasses
import pickle

import pytest

import outplay

TAKES = 'state n; move for k in 1..min(2, n) -> n - k; input n; output "A" if wins else "B", n'


def defined(source, name):
    space = {}
    exec(str(source), space)
    return space[name]


def test_code_is_a_result_that_prints_as_its_text():
    source = outplay.code("cards", lang="python", method="table")
    assert (source.game, source.method, source.status) == ("cards", "table", "exhaustive")
    assert str(source) == source.code
    assert "def " not in repr(source)
    assert "def " in source._repr_html_()
    assert pickle.loads(pickle.dumps(source)) == source
    with pytest.raises(dataclasses.FrozenInstanceError):
        source.code = ""
    assert defined(source, "best_score")([1, 5, 233, 7]) == 222


@pytest.mark.parametrize(("game", "name"), [("cards", "best_score"), ("flip", "first_wins")])
@pytest.mark.parametrize("line", [False, True])
def test_the_written_function_passes_check(game, name, line):
    function = defined(outplay.code(game, lang="python", line=line), name)
    assert isinstance(function([1] if game == "cards" else "++"), tuple) == line
    assert outplay.check(game, function, tries=100).ok


def test_it_is_what_the_command_writes(cli):
    source = outplay.Game.from_rules(TAKES, "--rules").code(lang="cpp", judge=True, misere=True)
    words = ["code", "--rules", TAKES, "--lang", "cpp", "--judge", "--misere"]
    assert dataclasses.asdict(source) == cli.json(*words)


def test_mistakes_name_their_cure():
    with pytest.raises(outplay.InputError, match="lang="):
        outplay.code("nim")
    with pytest.raises(outplay.InputError, match="python, cpp"):
        outplay.code("nim", lang="cobol")
    with pytest.raises(outplay.InputError, match="from_rules"):
        outplay.code(lambda n: range(n), lang="python")


def test_check_goes_by_a_function_s_name():
    def first_wins(n):
        return n % 3 != 0

    def best_score(row):
        return sum(row)

    assert outplay.check(outplay.Game.from_rules(TAKES), first_wins).ok
    wrong = outplay.check("nim-game", first_wins)
    assert (wrong.input, wrong.expected, wrong.got) == (3, True, False)
    wrong = outplay.check("cards", best_score)
    assert wrong.expected == outplay.solve("cards", wrong.input).score != wrong.got


def test_check_replays_a_line():
    def played(n):
        answer = outplay.solve("kayles", n, line=True)
        return answer.winner == "first", list(answer.line)

    assert outplay.check("kayles", played, max_size=25).ok
    wrong = outplay.check("kayles", lambda n: (n > 0, played(n)[1][:1]), max_size=25)
    assert "stops before" in wrong.detail
