import pytest
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>"


def test_rules_are_edited_run_tabled_and_played(user):
    user.open().press("Your own rules", "radio")
    expect(user(".code-keyword").first).to_have_text("state")
    user.write_rules("state n\nmove for k in 1..2 if k <= n as '😀' -> n")
    expect(user("#message")).to_contain_text("Rules, line 2")
    user.write_rules("state n\nmove if len('😀') <= n -> n - typo")
    expect(user(".cm-lintRange-error")).to_have_text("typo")

    user.write_rules("state n\nmove for k in 1..2 if k <= n -> n - k")
    expect(user("#verdict")).to_contain_text("The second player wins")
    expect(user(".cm-lintRange-error")).to_have_count(0)
    user.press("Take 2")
    expect(user("#board .pebble")).to_have_count(27)
    user.press("Table", "tab")
    expect(user("#period")).to_contain_text("Proved: period 3 from 0.")


def test_every_example_of_the_gallery_runs(user, root):
    user.open(rules="", view="why")
    files = sorted((root / "examples/problems").glob("*.game"))
    expect(user("#gallery option")).to_have_count(len(files) + 1)
    for file in files:
        user("#gallery").select_option(file.stem)
        user.settle()
        assert user("#message").inner_text() == "", file.stem
        assert user(".cm-line").first.inner_text() == file.read_text().splitlines()[0]
        expect(user("#verdict strong")).to_be_visible()


def test_looking_at_another_game_loses_nothing(user):
    user.open(rules="state mine; move if mine > 0 -> 0", position="12")
    user.press("Cards", "radio").press("Your own rules", "radio")
    expect(user(".cm-content")).to_contain_text("state mine")
    expect(user("#position")).to_have_value("12")


def test_a_shared_link_restores_all(user):
    rules = "# é & 100% #+\ngiven k\nstate n\nmove for j in 1..k if j <= n -> n - j"
    user.open(rules="").write_rules(rules)
    user("#position").fill("k = +3,\nn = 8")
    user.press("Table", "tab")("#given").fill("k = 6")
    user.press("Draw").press("Share")
    link = user.page.evaluate("navigator.clipboard.readText()")
    user.open(game="cards").page.goto(link)
    expect(user("#period")).to_contain_text("period 7")
    expect(user("#verdict")).to_contain_text("The second player wins")
    expect(user("#position")).to_have_value("k = +3,\nn = 8")
    expect(user(".cm-line")).to_have_text(rules.split("\n"))


@pytest.mark.parametrize("view", ["play", "why", "table"])
def test_markup_in_a_link_stays_text(user, view):
    rules = f'# {MARKUP}\nstate s: text\nmove if len(s) > 0 -> s[1:] as "{MARKUP}"'
    user.open(rules=rules, position=f'"{MARKUP}"', view=view, given=MARKUP, to=MARKUP)
    expect(user("#rules")).to_have_text(MARKUP)
    if view == "play":
        user(".move").click()
        expect(user("#log li").first).to_contain_text(MARKUP)
    assert user("body img, body script").count() == 0
    user.open(game=MARKUP, position=MARKUP, view=view)
    expect(user("#message")).to_contain_text("There is no game '<img src=x")
    assert user("body img, body script").count() == 0


@pytest.mark.parametrize("tail", ["game=flip&position=++++", "position=++++&view=%&x=%E0%A4%A"])
def test_a_link_typed_by_hand_opens(user, tail):
    user.page.goto(f"{user.address}#{tail}")
    expect(user("#verdict")).to_contain_text("nim value 2")


def test_undo_brings_back_what_an_example_replaced_and_no_more(user):
    rules = "state mine; move if mine > 0 -> 0"
    user.open(rules=rules, position="4321")("#gallery").select_option("leetcode-913")
    expect(user(".cm-content")).to_contain_text("mouse")
    for _ in range(2):
        user(".cm-content").press("Control+z")
        expect(user(".cm-content")).to_have_text(rules)
        expect(user("#position")).to_have_value("4321")


def test_the_last_release_s_links_open(user, root):
    for line in (root / "tests/released/links.txt").read_text().splitlines():
        link, verdict = line.split("\t")
        user.page.goto("about:blank")
        user.page.goto(user.address + link)
        expect(user("#verdict")).to_contain_text(verdict)
    expect(user("#period")).to_contain_text("period 7")


def test_a_rule_files_move_is_logged_with_what_it_changes(user):
    user.open(rules='state s: text; move "++" -> "--"', position='"++++"')
    user("button.move").first.click()
    expect(user("#log li").first).to_contain_text("Turn “++” at 0 into “--”")
