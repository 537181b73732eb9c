import pickle
from fractions import Fraction

import pytest

import outplay
from outplay import Value


def test_values_add_compare_hash_and_pickle():
    up, star = Value("^"), Value("*")
    assert (str(up + up + star), up - up, 1 - Value("1/2")) == ("^^*", 0, Fraction(1, 2))
    assert (up > 0, up <= star, up >= star, up.compare(star)) == (True, False, False, "confused")
    assert len({Value("{0|*}"), up, Value(2), 2, Value("{1|}")}) == 2
    assert sum([up, up], star) == Value.of_options([0], ["^"])
    long = outplay.solve("take:1,3/2,3", 80).value
    assert pickle.loads(pickle.dumps(long)) == long


def test_an_answer_holds_a_value():
    answer = outplay.solve("domineering", "2x3", player="right")
    value = answer.value
    assert (answer.winner, answer.temperature, value.mean) == ("first", "5/4", Fraction(3, 4))
    assert (value.left_options, value.right_stop, value.birthday) == ([2], Fraction(-1, 2), 3)
    assert value == Value("-domineering(3x2)")
    assert value.cooled(2) == Fraction(3, 4)
    assert value.thermograph._repr_svg_().startswith("<svg")
    assert outplay.solve("clobber", ["xo", "ox"]).nim_value == 1


def test_a_sum_reads_rule_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.game").write_text("state n; move left if n > 0 -> n - 1")
    assert outplay.solve("sum", "own.game(3) - 1/2").value == Fraction(5, 2)
    with pytest.raises(outplay.InputError, match="Cannot read"):
        Value("other.game(3)")


@pytest.mark.parametrize("bad", [Fraction(1, 3), 0.5, "{2|1|0}", None])
def test_what_is_no_value_is_refused(bad):
    with pytest.raises(outplay.InputError):
        Value(bad)


def test_a_value_that_is_left_out_can_be_asked_for():
    # Little memory makes the try for a value short.
    with pytest.warns(outplay.InputWarning, match="need='value'"):
        assert outplay.solve("domineering", "5x5", memory="24M").value is None
    assert outplay.solve("domineering", "5x5", memory="24M", need="value").value == 0
    [row] = outplay.survey(
        ["domineering"], positions=["5x5"], need="value", memory="24M", progress=False
    )
    assert (row.need, row.answer["value"]) == ("value", "0")
