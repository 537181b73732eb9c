import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
from IPython.core.formatters import DisplayFormatter

import outplay


def test_a_table_is_an_array_of_the_command_lines_values(cli):
    table = outplay.table("0.6", 5000)
    assert isinstance(table, np.ndarray) and table.dtype == np.int64
    assert table.tolist() == cli.json("table", "0.6", "--to", 5000)["values"]
    assert outplay.losing_heaps("0.6", 5000).tolist() == np.flatnonzero(table == 0).tolist()
    assert (type(table.max()), type(table + 1)) == (np.int64, np.ndarray)
    assert repr(outplay.table("nim-game", 4)) == "array([0, 1, 2, 3, 0])"


def test_two_inputs_give_a_square():
    table = outplay.table("wythoff", 7)
    assert (table.kind, table.variables) == ("winner", ("a", "b"))
    assert [(a, b) for a, b in np.argwhere(table < 0) if a <= b] == [(0, 0), (1, 2), (3, 5), (4, 7)]
    game = outplay.Game.from_rules("given k; state n; move for j in 1..k if j <= n -> n - j")
    assert game.table(6, given={"k": 2}).tolist() == [0, 1, 2, 0, 1, 2, 0]
    assert game.table(6)[2].tolist() == [0, 1, 2, 0, 1, 2, 0]
    assert game.period(given={"k": 4}).period == 5


@pytest.mark.parametrize("game", ["kayles", "wythoff"])
def test_the_plot_is_the_command_lines_and_survives_pickling(cli, game, tmp_path):
    table = pickle.loads(pickle.dumps(outplay.table(game, 300)))
    table.plot().save(tmp_path / "plot.svg")
    drawn = cli("table", game, "--to", 300, "--format", "svg").stdout
    assert (tmp_path / "plot.svg").read_text() == drawn


def test_tables_and_plots_show_in_a_notebook_and_names_stay_text():
    game = outplay.Game.from_rules("state n; move if n > 0 -> n - 1", "<script>&")
    table = game.table(1000)
    page = DisplayFormatter().format(table)[0]["text/html"]
    assert "&lt;script&gt;&amp;" in page and "<script" not in page and "<img" in page
    picture = ElementTree.fromstring(DisplayFormatter().format(table.plot())[0]["image/svg+xml"])
    assert "<script>&" in "".join(picture.itertext())
    assert list(DisplayFormatter().format(table[5:])[0]) == ["text/plain"]


def test_a_table_that_cannot_be_had_is_refused_at_once():
    with pytest.raises(outplay.BudgetError, match="memory"):
        outplay.table("nim-game", 10**18)
    with pytest.raises(outplay.InputError, match="to is -1"):
        outplay.table("nim-game", -1)
    with pytest.raises(outplay.InputError, match="no table"):
        outplay.table("cards", 5)
