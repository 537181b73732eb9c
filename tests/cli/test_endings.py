"""Games that end with a value, against a plain minimax."""

import functools
import random

import pytest

ROW = """
given row: list, stop
state i = 0, j = len(row)
end if j - i == stop {aim} row[i] * 2 - j
end {aim} 7 - i
move if i < j -> i + 1, j gain {gain} as "left"
move if i < j - 1 -> i, j - 2 again if row[i] > 6 as "right"
"""
WALK = """
given edges: digraph, price: list
state v
move for u, w, cost in edges if u == v -> w gain cost if player else -cost
end minimise price[v]
endless favours 1
"""
COUNT = "state n, end = 0; move for k in 1..2 if k <= n -> n - k, end + k * k; end minimize end"


def row_value(row, stop, sign, gain, starter):
    @functools.cache
    def value(i, j, player):
        if j - i == stop:
            return row[i] * 2 - j
        way = -sign if player else sign
        options = [value(i + 1, j, 1 - player) + way * gain] if i < j else []
        if i < j - 1:
            options.append(value(i, j - 2, player if row[i] > 6 else 1 - player))
        return (max if way > 0 else min)(options, default=7 - i)

    return value(0, len(row), starter)


@pytest.mark.parametrize("method", ["auto", "memo", "brute"])
@pytest.mark.parametrize(("aim", "sign"), [("maximize", 1), ("minimize", -1)])
def test_every_method_finds_the_value(outplay, method, aim, sign):
    rng = random.Random(1)
    for trial in range(12):
        row = [rng.randint(-9, 9) for _ in range(trial % 8)]
        stop, gain, starter = rng.randint(1, 4), rng.randint(0, 2), rng.randint(0, 1)
        game = ["--rules", ROW.format(aim=aim, gain=gain)]
        game.append(f"row = {row}, stop = {stop}, player = {starter}")
        answer = outplay.json(*game, "--method", method, "--moves", "--line")
        value = row_value(row, stop, sign, gain, starter)
        assert answer["end_value"] == value
        assert answer["score"] == value * (-sign if starter else sign)
        assert answer["totals"][0] - answer["totals"][1] == answer["score"]
        assert all(move["best"] == (move["end_value"] == value) for move in answer["moves"])
        if answer["line"]:
            review = outplay.json("review", *game, "--played", ",".join(answer["line"]))
            assert (review["over"], review["end"]["end_value"]) == (True, value)


def test_a_table_in_native_code_finds_it_too(outplay):
    rng = random.Random(2)
    row = [rng.randint(-9, 9) for _ in range(200)]
    for stop in (1, 300):
        rules = ROW.format(aim="minimize", gain=1)
        answer = outplay.json("--rules", rules, f"row = {row}, stop = {stop}")
        assert answer["end_value"] == row_value(row, stop, -1, 1, 0)


def test_values_with_cycles(outplay):
    rng = random.Random(3)
    for _ in range(25):
        edges = [[rng.randrange(4), rng.randrange(6), rng.randint(0, 5)] for _ in range(7)]
        price = [rng.randint(-9, 9) for _ in range(6)]
        best = {(v, player): float("inf") for v in range(6) for player in (0, 1)}
        for _ in best:
            for v, player in best:
                options = [cost + best[w, 1 - player] for u, w, cost in edges if u == v]
                best[v, player] = (max if player else min)(options, default=price[v])
        answer = outplay.json("--rules", WALK, f"edges = {edges}, price = {price}, v = 0")
        assert answer.get("end_value", float("inf")) == best[0, 0]


def test_an_ending_that_minds_the_order_of_a_list_keeps_it(outplay):
    rules = "state xs: list; move for i in range(len(xs)) if len(xs) > 2 -> xs[:i] + xs[i+1:]"
    answer = outplay.json("--rules", rules + "; end maximize xs[0] - xs[1]", "[1, 5, 1]")
    assert answer["end_value"] == 4


def test_prose_gives_the_value_and_no_winner(outplay):
    assert "With best play the value is 5." in outplay.lines("--rules", COUNT, 3)
    played = outplay("play", "--rules", COUNT, 3, stdin="1\n").stdout
    assert "you end with the value 5." in played


def test_no_formula_for_a_value_is_called_proved_unless_it_is_right(outplay):
    rules = "state n; move if n > 40 -> n - 1; end maximize n"
    assert outplay.json("formula", "--rules", rules, status=None).get("status") != "proved"


@pytest.mark.parametrize(
    ("endings", "message"),
    [
        ("end if n == 1 maximize 1; end minimize 2", "one aim"),
        ("end maximize 1; end maximize 2", "second 'end'"),
        ("end maximize 1; win if n == 1", "no win, lose or draw"),
        ("end if n == 1", "'maximize' or 'minimize'"),
        ("end maximize [n]", "must be an integer"),
        ("end maximize 1 // n", "divides by zero, at the position n = 0"),
    ],
)
def test_mistakes_in_endings(outplay, endings, message):
    rules = f"state n; move if n > 0 -> n - 1; {endings}"
    assert message in outplay("--rules", rules, 3, status=2).stderr
