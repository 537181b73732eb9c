import pytest
from playwright.sync_api import expect


def test_runs_and_their_xor_follow_the_best_line(user):
    user.open(game="flip", position="++-++++", view="why")
    expect(user(".nim-sum tbody tr")).to_have_text(["2101", "4210"])
    expect(user(".nim-sum tfoot")).to_have_text("XOR311")
    user.press("Best move →")
    expect(user(".nim-sum tfoot")).to_have_text("XOR000")
    expect(user("#step")).to_contain_text("The second player is to move, and loses.")
    user.press("← Back")
    expect(user(".nim-sum tfoot")).to_have_text("XOR311")


def test_the_cards_table_has_the_best_path(user):
    user.open(game="cards", position="1 5 233 7", view="why")
    expect(user(".leads .path")).to_have_text(["↓222", "•5", "←228", "←−221"])
    user.press("Best move →")
    expect(user(".leads [aria-current]")).to_have_text("←−221")
    for _ in range(3):
        user.press("Best move →")
    expect(user("#step")).to_contain_text("The game ends 234 to 12.")


def point_at(user, x, y):
    """Shares of the chart's axes."""
    box = user("canvas").bounding_box()
    width, height = box["width"] - 70, box["height"] - 64
    user("canvas").hover(position={"x": 56 + x * width, "y": 24 + (1 - y) * height})
    return expect(user("#readout"))


def test_the_plot_marks_the_period_and_zooms(user):
    user.open(game="kayles", view="table", to="99")
    expect(user("#period")).to_contain_text("Proved: period 12 from 71.")
    point_at(user, 0.275, 0.5).to_have_text("heap = 27: nim value 8, wins")
    whole = user("canvas").screenshot()
    user("canvas").press("+")
    user("canvas").press("ArrowLeft")
    expect(user("#readout")).to_have_text("Showing 15 to 64")
    assert user("canvas").screenshot() != whole


def test_looking_further_finds_a_late_period(user):
    user.open(game="0.16", view="table")
    expect(user("#period")).not_to_contain_text("Proved")
    user.press("Look further").page.reload()
    expect(user("#period")).to_contain_text("Proved: period 149,459 from 105,351.")
    expect(user("#readout")).to_have_text("Showing 0 to 509,620")


def test_two_variables_give_a_map(user):
    user.open(game="wythoff", view="table", to="9")
    point_at(user, 0.35, 0.55).to_have_text("a = 3, b = 5: loses")
    point_at(user, 0.45, 0.55).to_have_text("a = 4, b = 5: wins")


@pytest.mark.parametrize(
    "fields",
    [
        {"game": "flip", "position": "+" * 40},
        {"game": "cards", "position": "10^18 " * 20, "view": "why"},
        {"game": "take:1,3,4", "position": "10^100 7"},
        {"game": "wythoff", "view": "table"},
        {"rules": "# " + "x" * 300 + "\nstate n; move if n > 0 -> n - 1", "position": "3"},
    ],
)
def test_nothing_is_wider_than_a_phone(user, fields):
    user.page.set_viewport_size({"width": 340, "height": 700})
    expect(user.open(**fields)("#verdict")).not_to_be_empty()
    assert user.page.evaluate("document.documentElement.scrollWidth") == 340


def test_the_page_follows_the_systems_dark_until_the_user_chooses(user):
    user.page.emulate_media(color_scheme="dark")
    expect(user.open()("html")).to_have_css("color-scheme", "dark")
    user("#theme").click()
    expect(user("html")).to_have_css("color-scheme", "light")


def test_misere_play_has_its_own_table(user):
    user.open(game="nim-game", position="5", misere="true", view="table")
    expect(user("#verdict")).to_contain_text("The second player wins")
    expect(user("#table pre").first).to_contain_text("5  second")
    expect(user("#table pre").last).to_contain_text("has 6 elements")


def test_a_tables_settings_keep_the_focus_and_stay_with_their_game(user):
    user.open(game="kayles", view="table")("#to").fill("5000")
    user("#to").press("Enter")
    expect(user("#readout")).to_have_text("Showing 0 to 5,000")
    expect(user("#to")).to_be_focused()
    user("#more").select_option("wythoff")
    expect(user("#readout")).to_have_text("Showing 0 to 30")
