"""Each game is drawn as itself, keeps its layout through a game, and is explained."""

import re

import pytest
from playwright.sync_api import expect


def example(root, name):
    return (root / f"examples/problems/{name}.game").read_text()


def for_two(user, **fields):
    return user.open(**fields).pick("#side", "both")


def places(user, *spots):
    return [user(f"[data-spot='{spot}']").get_attribute("style") for spot in spots]


def test_each_column_of_connect_four_has_its_worth(user):
    user.open(game="connect-four")("#values").check()
    expect(user(".column .badge span")).to_have_text(["draws"] + ["loses"] * 5)


def test_a_closed_box_shows_who_closed_it(user):
    for_two(user, game="dots-and-boxes", position="1x2")
    user.choose("0.0-0.1", "0.0-1.0", "1.0-1.1", "0.1-1.1")
    expect(user(".boxes .closed")).to_have_text(["2nd"])
    expect(user(".boxes .closed")).to_be_visible()


def test_kalah_does_not_turn_round(user):
    for_two(user, game="kalah:4,3").choose("0:1")
    expect(user("[data-spot='0:1']")).to_have_accessible_name("The first player's pit 1, with 0")
    user.choose("1:4")
    expect(user("[data-spot='0:1']")).to_have_accessible_name("The first player's pit 1, with 1")


def test_fibonacci_nim_has_one_heap_and_a_limit(user):
    user.open(game="fibonacci", position="17 6")
    expect(user(".heap")).to_have_count(1)
    expect(user(".limit")).to_have_text("This move takes at most 6.")


def test_no_heap_is_drawn_in_letters(user):
    for game in ["officers", "lasker", "staircase", "euclid", "0.16"]:
        expect(user.open(game=game)("#board .pebble").first).to_be_visible()
        expect(user("#board pre")).to_have_count(0)


def test_pins_fall_where_they_were_chosen(user):
    for_two(user, game="kayles", position="9").choose("0:5", "0:6").choose("0:1", "0:2")
    fallen = [pin.get_attribute("data-spot") for pin in user(".fallen").all()]
    assert fallen == ["0:1", "0:2", "0:5", "0:6"]
    expect(user("#log li").last).to_contain_text("leaving 1 and 2")


@pytest.mark.parametrize(("game", "part"), [("domineering", ""), ("sum", "0/")])
def test_a_domino_is_one_piece(user, game, part):
    for_two(user, game=game).choose(f"{part}0.1", f"{part}1.1")
    top, bottom = (user(f"[data-spot='{part}{row}.1']").bounding_box() for row in (0, 1))
    assert top["y"] + top["height"] >= bottom["y"]
    expect(user(".laid.fresh")).to_have_count(2)


def test_hackenbush_keeps_its_places_and_numbers(user):
    for_two(user, game="hackenbush", position="0-1x 1-2o 0-3x 3-4o 4-4x 4-4e 0-5o")
    before = places(user, 2, 3, 4, 5, 6)
    assert len(set(before)) == len(before)
    assert places(user.choose(0), 2, 3, 4, 5, 6) == before
    expect(user.choose(3)("#log li").last).to_contain_text("Cut edge 3")
    expect(user("[data-spot]")).to_have_text([re.compile("^2"), re.compile("^6")])


@pytest.mark.parametrize(
    ("name", "position", "spot", "said"),
    [
        ("leetcode-486", "[7,9,1,2]", "0", "Take the left card, 7"),
        ("leetcode-1406", "[1,2,3,7]", "1", "Remove the 2 left cards, 1 and 2"),
        ("atcoder-abc201_d", '["--+", "+-+"]', "1.0", "Down: move the token to row 1 column 0"),
        ("poj-2425-chess-game", "adjacency = [[1,2],[2],[]], tokens = [0]", "1", "from 0 to 1"),
        ("atcoder-agc017_d", "[[3,2],[1,3],[2,4]]", "3", "Cut above 3"),
        ("leetcode-913", "[[1,3],[0],[3],[0,2]]", "0", "Move the mouse from 1 to 0"),
        ("leetcode-1510", "29", "0:n:20", "Take 9"),
        ("cses-1098-nim-game-2", "[5,7]", "1:heaps:5", "Take 2 from heap 1"),
        ("cses-2207-grundys-game", "13", "0:n:4", "Turn 13 into 4 and 9"),
        ("uva-10561-treblecross", '"......"', "0:s:2", "Turn “.” at 2 into “X”"),
    ],
)
def test_an_example_is_played_on_its_picture(user, root, name, position, spot, said):
    user.open(rules=example(root, name), position=position).choose(spot)
    expect(user("#log li").first).to_contain_text(said)


@pytest.mark.parametrize(
    ("name", "position", "said"),
    [
        ("leetcode-1510", "29", "Take 25"),
        ("cses-1729-stick-game", "takes = [1,3,4], n = 17", "Take 4"),
        ("cses-2207-grundys-game", "13", "Turn 13 into 6 and 7"),
        ("leetcode-464", "m = 6, target = 16", "Add 6 to used"),
        ("leetcode-294", "++-++", "Turn “++” at 3 into “--”"),
        ("codeforces-1373B", "0011", "Remove “01” at 1"),
        ("codeforces-1373B", "01", "Remove “01” at 0"),
        ("atcoder-abc059_d", "x = 1, y = 4", "Change x to 3 and y to 0"),
        ("atcoder-abc349_e", "[[1,0,2],[0,3,0],[4,0,1]]", "Add 8 to mine"),
        ("codeforces-1425A", "20", "Half: take 10"),
        ("codeforces-305E", "abacc", "Turn “abacc” into “a” and “acc”"),
    ],
)
def test_a_move_says_what_it_changes(user, root, name, position, said):
    user.open(rules=example(root, name), position=position)
    expect(user("#board .move").last).to_have_accessible_name(said)


def test_a_row_whose_j_is_its_last_card_is_not_misdrawn(user):
    rules = """given row: list; state i = 0, j = len(row) - 1
move if i <= j -> i + 1, j gain row[i] as "left"
move if i < j -> i, j - 1 gain row[j] as "right"
"""
    user.open(rules=rules, position="[1,5,233,7]")
    expect(user("#board .move").last).to_have_accessible_name("Right: take 1 from j")
    expect(user(".gone")).to_have_count(0)


def test_moves_that_change_the_same_are_told_apart(user):
    user.open(rules="state n; move if n > 0 -> n - 1 gain 1; move if n > 0 -> n - 1", position="3")
    expect(user("#board .move")).to_contain_text(["Take 1 (move a)", "Take 1 (move b)"])


def test_a_long_position_is_not_worded_from_its_abridgement(user, root):
    for_two(user, rules=example(root, "leetcode-1140"), position=str(list(range(101, 126))))
    expect(user.choose(0).choose(1)("#log li")).to_have_count(2)
    expect(user("#log")).not_to_contain_text("hange row")


def test_every_example_of_the_gallery_has_a_picture_and_words(user):
    options = user.open(rules="")("#gallery optgroup option").all()
    names = [option.get_attribute("value") for option in options]
    assert len(names) >= 70
    for name in names:
        expect(user.pick("#gallery", name)("#board .move").first).to_be_attached()
        assert user("#board pre").count() == 0, name
        assert not re.search(r"Play \w+ = ", user("#board").text_content()), name


def test_a_review_words_the_better_move_as_the_board_does(user, root):
    user.open(rules=example(root, "leetcode-486"), position="[7,1]").choose(1)
    expect(user("#log li").first).to_contain_text("Better: Take the left card, 7.")


@pytest.mark.parametrize(
    "game", ["hex", "dots-and-boxes", "kalah:4,3", "connect-four", "mnk:4,4,3"]
)
def test_a_game_that_soon_grows_too_large_says_how_far_it_goes(user, game):
    expect(user.open(game=game)("#reach")).to_contain_text("in a moment")


def test_no_mark_of_hex_lies_under_another_cell(user):
    user.open(game="hex")("#values").check()
    cell = user.settle()("[data-spot='1.1']")
    outer, inner = cell.bounding_box(), cell.locator(".badge").bounding_box()
    assert outer["y"] < inner["y"] < inner["y"] + inner["height"] < outer["y"] + outer["height"]


def test_why_starts_with_the_plainest_reason(user):
    user.open(game="nim-game", position="14", view="why")
    expect(user("#reasons p").first).to_have_text("Multiples of 4 lose, and all other heaps win.")
    expect(user("#glossary")).to_contain_text("nim value is the least")
    user.open(game="domineering", position="2x3", view="why")
    expect(user("#glossary")).to_contain_text("{a|b} is a game")


def test_a_cell_of_the_table_of_leads_shows_its_working(user):
    user.open(game="cards", position="3 9 1 2", view="why")("#lead-0-2").click()
    expect(user("#working")).to_contain_text("Left: 3 − 8 = −5. Right: 1 − 6 = −5.")


def test_why_says_when_it_has_gone_back_to_the_start(user):
    user.open(game="flip", position="++++").choose(1, 2)
    expect(user("#status")).to_have_class("over")
    expect(user.press("Why", "tab")("#step")).to_contain_text("its start again")


@pytest.mark.parametrize(("game", "flaw"), [("wythoff", r"\b0\b"), ("stone-game", "-")])
def test_a_random_position_is_worth_playing(user, game, flaw):
    user.open(game=game)
    for _ in range(6):
        assert not re.search(flaw, user.press("Random")("#position").input_value())


def test_the_editor_goes_on_after_a_refused_click(user):
    user.open(game="nogo", position=".o/o.")("#editing").check()
    expect(user.settle().choose("0.0")("#message")).not_to_be_empty()
    expect(user.choose("0.0")("#position")).to_have_value("oo/o.")
    expect(user("#message")).to_be_empty()


def test_no_click_waits_for_the_solver(user):
    user.open(game="cram", position="3x3")("#editing").check()
    user.settle()("#board").evaluate(
        """board => {
          for (const id of ["0.0", "0.1", "1.1", "2.2"]) {
            if (board.closest("[inert]")) throw Error("The board takes no clicks.");
            board.querySelector(`[data-spot="${id}"]`).click();
          }
        }"""
    )
    expect(user("#position")).to_have_value("##./.#./..#")
    expect(user(".spot.blocked")).to_have_count(4)


def test_the_editor_works_by_keyboard(user):
    user.open(game="cram", position="2x2")("#editing").check()
    user.settle()("[data-spot='0.0']").focus()
    for key in ["ArrowRight", "Enter", "ArrowDown", "Enter"]:
        user.page.keyboard.press(key)
        user.settle()
    expect(user("#position")).to_have_value(".#/.#")


@pytest.mark.parametrize("game", ["flip", "kayles", "hex", "connect-four", "dots-and-boxes"])
def test_a_spot_is_large_enough_for_a_finger(phone, game):
    boxes = [spot.bounding_box() for spot in phone.open(game=game)("[data-spot]").all()]
    assert min(box["width"] for box in boxes) >= 36
