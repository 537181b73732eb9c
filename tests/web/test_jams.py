"""No step leaves the page stuck, or takes away what was there."""

import re

import pytest
from playwright.sync_api import expect

# Each of its positions takes a search, so its formula is long to seek.
SLOW = "state n\nmove for k in 1..n if sum(j * k % 7 for j in 1..20000) % 2 == 0 -> n - k"


@pytest.mark.parametrize("name", ["leetcode-292", "leetcode-1025", "leetcode-877", "leetcode-1908"])
def test_asking_for_a_judges_program_leaves_the_formula_and_the_checkbox(user, name):
    user.open(rules="", view="formula").pick("#gallery", name)
    claim = user("#formula").inner_text()
    user("#for-judge").check()
    for visit in (user.settle, user.reload):
        expect(visit()("#formula")).to_have_text(claim, use_inner_text=True)
        expect(user("#for-judge")).to_be_visible()


def test_a_cancelled_search_is_not_begun_again_by_another_tab(user):
    user.open(rules=SLOW, position="2", view="code").page.get_by_role("tab", name="Formula").click()
    user.press("Cancel").press("Play", "tab").press("Formula", "tab")
    expect(user("#panel")).to_contain_text("The search was cancelled.")
    user.page.get_by_role("button", name="Search", exact=True).click()
    expect(user("#cancel")).to_be_visible()


def test_code_that_is_cancelled_is_not_begun_again_by_another_tab(user):
    user.open(rules=SLOW, position="2", view="code").pick("#method", "memo")
    user("#method").select_option("formula")
    user.press("Cancel").press("Play", "tab").press("Code", "tab")
    expect(user("#panel")).to_contain_text("cancelled")


def test_a_cancelled_table_leaves_the_plot_before_it(user):
    user.open(game="0.04", position="5", view="table", to="100")("#to").fill("10000000")
    user("#to").press("Enter")
    user.press("Cancel")
    for _ in range(2):
        expect(user("#table")).to_contain_text("cancelled")
        expect(user("#readout")).to_have_text("Showing 0 to 100")
        user.press("Play", "tab").press("Table", "tab")


@pytest.mark.parametrize("name", ["atcoder-abc206_f", "atcoder-abc209_e", "codeforces-388C"])
def test_a_table_starts_at_a_size_that_is_shown_whole(user, name):
    user.open(rules="", view="table").pick("#gallery", name)
    expect(user("#period")).to_contain_text("Every position")
    expect(user("#period")).not_to_contain_text("These are the first")


def test_a_plot_that_is_dear_starts_short(user):
    user.open(rules="", view="table").pick("#gallery", "perplexus-5037-no-repeats")
    expect(user("#readout")).to_have_text(re.compile(r"Showing 0 to \d\d?$"))


def test_a_plot_ends_before_the_rules_fail(user):
    user.open(rules="", view="table").pick("#gallery", "poj-2425-chess-game")
    expect(user("#readout")).to_have_text("Showing 0 to 4")


def test_misere_play_says_why_it_has_no_values(user):
    user.open(game="domineering", position="2x2", misere="true", view="values")
    expect(user("#thermographs")).to_contain_text("games where the last move wins")


def test_a_long_sum_says_that_it_has_more_parts_and_shows_them(user):
    user.open(game="sum", position=" + ".join(["domineering(2x2)"] * 13), view="values")
    expect(user("#more-parts")).to_contain_text("the first 12 of 13 parts")
    expect(user.press("Show all")("#thermographs h2").last).to_contain_text("Part 12")


def test_an_empty_part_is_not_added(user):
    user.open(game="sum", position="1/2")("#part-position").fill(" ")
    expect(user.press("Add this part")("#part-fault")).to_contain_text("needs a position")
    expect(user("#position")).to_have_value("1/2")


def test_a_part_is_removed_and_the_others_keep_their_signs(user):
    user.open(game="sum", position="flip(++-++) - 1^ + {2|1}")
    expect(user.press("Remove part 0: flip(++-++)")("#position")).to_have_value("-(1^) + {2|1}")
    expect(user("#part-list button").first).to_be_focused()
    expect(user.press("Remove part 1: {2|1}")("#verdict")).to_contain_text("Its value is -1v.")


def test_the_keys_reach_any_earlier_position(user):
    user.open(game="nim-game", position="11")
    for position in ("12", "13", "14"):
        user.write_position(position)
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
        user("#earlier").press(key)
    expect(user.settle()("#position")).to_have_value("11")
    expect(user("#earlier")).to_be_focused()


def test_the_keys_go_through_more_games_and_keep_the_focus(user):
    user.open(game="kayles")("#more").focus()
    for _ in range(3):
        user.page.keyboard.press("ArrowUp")
        expect(user.settle()("#more")).to_be_focused()
    expect(user("#more")).to_have_value("nim")


def test_the_keys_go_from_the_gallerys_search_through_what_it_finds(user):
    user.open(rules="")("#gallery-search").fill("stone game leetcode-1")
    user.page.keyboard.press("Enter")
    expect(user.settle()("#gallery")).to_have_value("leetcode-1510")
    user.page.keyboard.press("ArrowDown")
    expect(user.settle()("#gallery")).to_have_value("leetcode-1140")
    expect(user("#gallery")).to_be_focused()


@pytest.mark.parametrize("kind", ["Flip Game", "Nim Game", "Cards", "More games"])
def test_the_board_is_on_a_phones_first_screen(phone, kind):
    phone.page.goto(phone.address)
    phone.settle().press(kind, "radio")
    assert phone.page.evaluate("scrollY") == 0
    expect(phone("#board button").first).to_be_in_viewport(ratio=1)
