"""Boards by touch, formulas, sums, and what a checker of accessibility finds."""

import pytest
from playwright.sync_api import expect

GRID_RULES = """state g: grid
move for r in range(len(g)) for c in range(len(g[r])) if g[r][c] == "."
  -> put(g, r, put(g[r], c, "#")) as "{r} {c}"
"""


@pytest.mark.parametrize(
    ("fields", "spots", "said"),
    [
        ({"game": "flip", "position": "++++++"}, "3 2", "Flip cells 2 and 3"),
        ({"game": "domineering"}, "2.1 1.1", "down from row 1 column 1"),
        ({"game": "domineering", "player": "right"}, "0.0 1.0 1.1", "across from row 1 column 0"),
        ({"game": "cram"}, "0.0 0.1", "across from row 0 column 0"),
        ({"game": "chomp"}, "2.3", "row 2 column 3"),
        ({"game": "clobber"}, "0.0 0.1", "onto row 0 column 1"),
        ({"game": "nogo"}, "1.1", "row 1 column 1"),
        ({"game": "amazons"}, "0.0 0.1 0.0", "row 0 column 1"),
        ({"game": "toads-and-frogs"}, "0.2", "toad at cell 2"),
        ({"game": "turtles"}, "3 1", "1 and 3"),
        ({"game": "kayles"}, "1:1 1:2", "from heap 1, leaving 1 and 2"),
        ({"game": "ring"}, "4", "8"),
        ({"game": "node-kayles"}, "5", "vertex 5"),
        ({"game": "hackenbush"}, "2", "2"),
        ({"game": "tic-tac-toe"}, "0.2", "row 0 column 2"),
        ({"game": "connect-four"}, "1", "column 1"),
        ({"game": "hex"}, "1.2", "row 1 column 2"),
        ({"game": "dots-and-boxes"}, "0.1-1.1", "dots 0.1 and 1.1"),
        ({"game": "kalah:4,3"}, "0:3", "pit 3"),
        ({"game": "wythoff"}, "7.4", "Take 2 from heap 0 and 2 from heap 1"),
        ({"game": "grundy"}, "0:3", "Split into 3 and 10"),
        ({"game": "moore:2"}, "2:1 0:1", "Take 1 from heap 0 and 4 from heap 2"),
        ({"game": "rows"}, "1:2", "right card (4) of row 1"),
        ({"game": "stacks"}, "1:0", "(3)"),
        ({"game": "termites"}, "5", "card 5"),
        ({"game": "snort", "position": "a-b b-hub a:x"}, "hub", "hub"),
        ({"game": "sum"}, "0/0.1 0/1.1", "In part 0"),
        ({"rules": GRID_RULES, "position": '["..", ".."]'}, "1.0", "at row 1 column 0"),
    ],
)
def test_a_board_is_played_by_touch(phone, fields, spots, said):
    phone.open(**fields)
    for spot in spots.split():
        expect(phone("#log li")).to_have_count(0)
        phone(f"[data-spot='{spot}']").tap()
    expect(phone("#log li").first).to_contain_text(said)
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize(
    ("game", "position", "spots", "edited"),
    [
        ("domineering", "2x2", ["0.1"], ".#/.."),
        ("chomp", "3x3", ["1.1", "2.1"], ".../..#/..#"),
        ("flip", "+++", [1], "+-+"),
        ("nim", "3 4", ["1:2"], "3 2"),
        ("node-kayles", "1-2 2-3", [1, 3], "1. 2. 3. 1-2 2-3 1-3"),
        ("hackenbush", "xo", [0], "0-1o 1-2o"),
    ],
)
def test_a_position_is_edited_by_clicks(user, game, position, spots, edited):
    user.open(game=game, position=position)("#editing").check()
    expect(user.settle().choose(*spots)("#position")).to_have_value(edited)
    expect(user("#message")).to_be_empty()
    expect(user("#earlier")).to_contain_text(position)


def test_a_wide_board_stays_scrolled(phone):
    phone.open(game="domineering", position="2x14")("#editing").check()
    phone.settle().choose("0.13")
    expect(phone("[data-spot='0.13']")).to_be_in_viewport()


def test_a_ring_opens_where_it_was_chosen_and_names_its_ends(user):
    user.open(game="ring", position="1 2 1 2 1 2")("#side").select_option("both")
    next_card = user.settle()("[data-spot='5']").get_attribute("style")
    expect(user.choose(4)("[data-spot='0']")).to_have_attribute("style", next_card)
    expect(user("[data-spot='0']")).to_contain_text("left")


def test_a_formula_comes_with_its_table_its_code_and_the_judges_output(user, root):
    rules = (root / "examples/problems/codeforces-1194D.game").read_text()
    user.open(rules=rules, position="k = 3, n = 4", view="code")
    user("#judge-input").fill("2\n0 3\n3 3\n")
    expect(user.press("Get its output")("#judge-output")).to_have_text("Bob Alice")
    user.open(game="nim-game", view="formula")("#language").select_option("Rust")
    expect(user("#code")).to_contain_text("fn first_wins")
    expect(user("#formula")).to_contain_text("% 4 == 0 (proved)")
    expect(user(".beside pre")).to_contain_text("4 | 0 1 2 3")
    user.settle().press("Copy")
    assert "fn first_wins" in user.page.evaluate("navigator.clipboard.readText()")


def test_a_sum_is_built_and_shows_each_part(user):
    user.open(game="sum", position="domineering(2x3)", view="values")("#part-position").fill(
        "{1|-1}"
    )
    user.press("Add this part")
    expect(user("#thermographs .thermograph")).to_have_count(3)
    expect(user("#thermographs section").nth(1)).to_contain_text("{2|-1/2}, at temperature 5/4")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_checker_finds_nothing(user, root, scheme):
    user.page.emulate_media(color_scheme=scheme)
    checker = (root / "web/node_modules/axe-core/axe.min.js").read_text()
    for fields in [
        {},
        {"game": "cards", "view": "why"},
        {"game": "kayles", "view": "table"},
        {"game": "clobber"},
        {"game": "hackenbush", "view": "why"},
        {"game": "sum", "view": "values"},
        {"rules": "state n; move if n > 0 -> n - 1", "position": "3", "view": "formula"},
    ]:
        user.open(**fields).page.evaluate(checker)
        found = user.page.evaluate("axe.run()")["violations"]
        assert [(it["id"], it["nodes"][0]["html"]) for it in found] == [], fields


def test_a_value_that_is_left_out_can_be_waited_for(user):
    user.open(game="domineering", position="4x7")
    expect(user("#verdict")).to_contain_text("its value is left out")
    user.page.get_by_role("button", name="Work it out").click()
    expect(user("#verdict")).to_contain_text("value is 1", timeout=60_000)
    expect(user("#verdict button")).to_have_count(0)
