import re

import pytest
from playwright.sync_api import expect


def labels(user):
    return [move.get_attribute("aria-label") for move in user("#board button.move").all()]


@pytest.mark.parametrize(
    ("game", "position", "result"),
    [
        ("flip", "++++++", "You win!"),
        ("nim-game", "7 2", "You win!"),
        ("cards", "nums = [1,5,233,7]", "You win! You: 234. The solver: 12."),
        ("wythoff", "5 4", "You win!"),
    ],
)
def test_following_the_hints_wins(user, game, position, result):
    user.open(game=game, position=position)
    expect(user("#verdict")).to_contain_text("The first player wins")
    while "Game over" not in user("#status").inner_text():
        user.press("Hint")
        user(".hinted").click()
        user.settle()
    expect(user("#status")).to_have_text(f"Game over. {result}")
    expect(user("#log h2")).to_have_text("Review: no mistake")


def test_a_mistake_loses_and_is_reviewed_and_can_be_undone(user):
    user.open(game="flip", position="++++").choose(0, 1)
    expect(user("#status")).to_have_text("Game over. The solver wins.")
    expect(user("#log li").first).to_contain_text(
        "It throws the win away. Better: Flip cells 1 and 2."
    )
    user.press("Undo").choose(2, 1)
    expect(user("#status")).to_have_text("Game over. You win!")


def test_a_double_click_plays_one_move(user):
    user.open(game="officers", position="5")("#side").select_option("both sides")
    for clicks in [1, 2]:
        user.settle()(".move").first.dispatch_event("click", {"detail": clicks})
    assert user.settle()("#log li").count() == 1


def test_the_solver_may_start(user):
    user.open(game="nim-game", position="6")
    user("#side").select_option("second")
    expect(user("#status")).to_have_text("Your move. The solver played: Take 2.")
    user.press("Hint")
    expect(user("#status")).to_contain_text("Every move loses")
    expect(user.page.get_by_role("button", name="Undo")).to_be_disabled()


def test_the_overlay_tells_moves_apart_without_colour(user):
    user.open(game="nim-game", position="6")
    user("#values").check()
    assert labels(user) == ["Take 1: loses", "Take 2: wins", "Take 3: loses"]
    expect(user(".badge b")).to_have_text(["✗", "✓", "✗"])
    user.press("Cards", "radio")
    user("#position").fill("1 5 233 7")
    expect(user(".badge")).to_have_text(["★+222", "▽−222"])


def test_a_whole_game_by_keyboard_alone(user):
    keys = user.open().page.keyboard

    def tab_to(selector):
        for _ in range(30):
            keys.press("Tab")
            if user(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab does not reach {selector}")

    tab_to("[name=kind]")
    keys.press("ArrowRight")
    tab_to("#position")
    keys.press("Control+a")
    keys.type("5")
    user.settle()
    tab_to(".move")
    keys.press("Enter")
    expect(user("#log li")).to_have_count(2)
    user.settle()
    expect(user(".move:focus")).to_have_count(1)
    for _ in labels(user)[1:]:
        keys.press("Tab")
    keys.press("Enter")
    expect(user("#status:focus")).to_have_text("Game over. You win!")


def test_every_game_of_the_catalogue_plays(user, cli):
    user.open(game="kayles")
    user("#side").select_option("both sides")
    user("#values").check()
    for game in cli.json("games")["games"][3:]:
        user("#more").select_option(game["name"])
        position = user.settle()("#position").input_value()
        verdict = cli.lines(game["name"], stdin=position)[2]
        expect(user("#rules")).to_have_text(game["rules"])
        expect(user("#verdict strong")).to_have_text(verdict)
        user.press("Hint")("#board button.move").first.click()
        expect(user("#log li")).to_have_count(1)


@pytest.mark.parametrize("game", ["flip", "nim-game", "cards", "rows"])
def test_a_random_position_can_be_played(user, game):
    before = user.open(game=game)("#position").input_value()
    assert user.press("Random")("#position").input_value() != before
    assert len(labels(user)) >= 2


def test_a_huge_pasted_position_is_answered_and_played(user):
    user.open(game="cards")("#position").fill(" ".join(map(str, range(20_000))))
    expect(user("#verdict")).to_contain_text("The score is 10000")
    user.settle()(".move").last.click()
    expect(user("#log li")).to_have_count(2)


def test_a_bad_position_is_named_and_kept(user):
    user.open(game="flip", position="++x+")
    expect(user("#message")).to_contain_text("Position, line 1, column 3")
    expect(user("#position")).to_have_value("++x+")
    expect(user("#verdict")).to_be_empty()
    user("#position").fill("++")
    expect(user("#verdict")).to_contain_text("first player wins")
    expect(user("#message")).to_be_empty()


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"game": "cards", "position": "4\n1 5 233 7"}, "as the count"),
        ({"game": "cards", "position": "2\n1\n5"}, "[brackets]"),
        ({"game": "cards", "position": "1 2\n3 4\n5 6"}, "looks like a table"),
        ({"game": "take:squares", "position": "10^10"}, "largest heap under Limits."),
        ({"game": "take:squares", "position": "10^100"}, "Use a smaller heap."),
        ({"rules": "state n; move for k in 1..n if k * k != 4 -> 0", "view": "why"}, "…"),
    ],
)
def test_no_message_names_an_option_of_the_command_line(user, fields, words):
    expect(user.open(**({"position": "40"} | fields))("[aria-label=Answer]")).to_contain_text(words)
    assert not re.search("--[a-z]", user("[aria-label=Answer]").inner_text())


def test_a_game_and_a_typed_move_outlast_what_does_not_change_them(user):
    user.open(game="0.7777", position="70")("#board input").fill("2=1+67")
    user("#values").check()
    user("#board input").press("Enter")
    expect(user("#log b")).to_have_text(["You", "The solver"])
    user("#position").fill("[70] ")
    expect(user.settle()("#log b")).to_have_text(["You", "The solver"])


def test_the_solver_does_not_play_on_for_ever(user):
    user.open(rules="state n; move -> 1 - n again", position="0")("#side").select_option("second")
    expect(user("#status")).to_contain_text("for ever")
