"""Limits hold, hopeless work is called that, and mistakes in rules show at once."""

import pytest

TAKES = "state n; move for k in 1..3 -> n - k"


def test_misere_nim_may_have_to_take_a_single_stone(outplay):
    answer = outplay.json("nim", 2, 2, 1, "--misere", "--line")
    assert (answer["move"]["text"], answer["line"][0]) == ("2:1", "2:1")
    assert outplay.json("review", "nim", 2, 2, 1, "--misere", "--played", "2:1")["moves"][0]["best"]


@pytest.mark.parametrize("command", [("table", "--to", 5), ("period",)])
def test_a_table_s_givens_answer_to_the_memory_limit(outplay, command):
    rules = "given xs = [(k*k) % 7 for k in 1..10**8]; state n; move if n > xs[3] -> n-1"
    done = outplay(*command, "--rules", rules, "--memory", "1M", status=3)
    assert "Out of memory (1 MiB allowed)" in done.stderr


@pytest.mark.parametrize(
    "form", [("--format", "csv"), ("--print", "values.3"), ("--json",), ("--losing",)]
)
def test_an_endless_table_stops_and_is_called_hopeless(outplay, form):
    game = "take:1..1000" if form == ("--losing",) else "kayles"
    done = outplay("table", game, "--to", "10^18", *form, "--timeout", "50ms", status=3)
    assert "Out of time" in done.stderr
    assert "--timeout" not in done.stderr


@pytest.mark.parametrize(
    ("rules", "position"),
    [
        (TAKES, 10),
        (TAKES, "10^9"),
        ("given xs: list; state n; move for k in xs -> n - k", "xs = [2, 5], n = 9"),
        ("state n, last = 0; move for k in 1..3 if k != last -> n - k, k", 7),
        ("state a, n; move if a > 0 -> a - 1, n; move -> a, n - 2", "3 4"),
    ],
)
def test_a_number_that_falls_for_ever_is_named_before_memory_fills(outplay, rules, position):
    done = outplay("--rules", rules, position, "--memory", "20M", status=3)
    assert "lets n fall below 0" in done.stderr


@pytest.mark.parametrize(
    ("rules", "position", "winner"),
    [
        ("state n; move if n > -10**5 -> n - 1", 1, "first"),
        # Play may pass 0 and fall for ever, but the first player need not let it.
        ("lose if n == 0; " + TAKES, 10, "first"),
        ("state n; lose if n == -100001; move -> n - 1", 0, "first"),
        ("state n; lose if n == 0; move -> n - 11", 1_100_000, "second"),
        ("state n, i = 0; lose if i == 50000; move -> n - 1000, i + 1", 0, "second"),
        ("state n; lose if n < 0 and n % 331 == 0 and n % 337 == 0; move -> n - 1", 5, "second"),
        ("state n; lose if n < 0 and n * n % 111547 == 0; move -> n - 1", 6, "first"),
        ("given low; state n; move if n > low -> n - 1", "-100000 0", "second"),
    ],
)
def test_a_number_may_fall_far_if_something_ends_the_game(outplay, rules, position, winner):
    assert outplay.json("--rules", rules, position)["winner"] == winner


def test_a_game_is_called_endless_only_where_that_is_proved(outplay):
    assert "is endless" in outplay("--rules", TAKES, 10, status=3).stderr
    rules = "state n; lose if n < 0 and n % 99991 == 0 and n % 99989 == 0; move -> n - 1"
    guess = outplay("--rules", rules, 5, "--memory", "8M", "--method", "search", status=3).stderr
    assert ("is endless" in guess, "perhaps for ever" in guess) == (False, True)


NIM = "state heaps; move for k in 1..heaps -> heaps - k; input cases: n, heaps[n]"


def test_a_judge_s_input_and_its_position_share_one_memory_limit(outplay):
    heaps = 1_000_000
    text = f"1 {heaps} " + "7 " * heaps
    assert outplay("--rules", NIM, "--judge", "--memory", "20M", stdin=text).stdout == "second\n"
    # The text takes 2 MB, and each of two copies of the numbers 8 MB.
    done = outplay("--rules", NIM, "--judge", "--memory", "16M", stdin=text, status=3)
    assert "Out of memory (16 MiB allowed)" in done.stderr


def test_reading_a_judge_s_case_answers_to_the_timeout(outplay):
    text = "1 3000000 " + "7 " * 2_999_999 + "x"
    done = outplay("--rules", NIM, "--judge", "--timeout", "1ms", stdin=text, status=3)
    assert "Out of time" in done.stderr


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        ("state n; move if n -> n - 1", "n = " + "7 " * 2 * 10**6),
        ('state s: text; move "+" -> "-"', "+" * 10**7),
    ],
    ids=["numbers", "text"],
)
def test_reading_a_position_answers_to_both_limits(outplay, rules, text):
    # The mistake at the end is never reached.
    for limit, message in [
        (["--timeout", "1ms"], "Out of time"),
        (["--memory", "12M"], "Out of memory"),
    ]:
        assert message in outplay("--rules", rules, *limit, stdin=text + " ]", status=3).stderr


def test_namesakes_are_numbered_and_too_many_are_not_counted(outplay):
    rules = 'state n; move for k in 1..n -> n-k as "x"'
    assert outplay.json("--rules", rules, 5000)["move"] == {"text": "x~5000", "to": "0"}
    assert outplay.json("--rules", rules, "10^18")["move"] == {"text": "x~to 0", "to": "0"}


def test_a_loop_of_hopeless_length_is_refused_without_advice_to_wait(outplay):
    rules = "state n; move for k in 1..n if popcount(k * k) == 3 -> n - k"
    assert "no time is enough" in outplay("--rules", rules, "10^18", status=3).stderr


def test_a_generator_may_have_brackets_of_its_own(outplay):
    rules = "given ys: list; state n; move if n > 0 and all((y for y in ys)) -> n - 1"
    assert outplay.json("--rules", rules, "ys = [1,2], n = 1")["winner"] == "first"
    assert outplay.json("--rules", rules, "ys = [1,0], n = 1")["winner"] == "second"


@pytest.mark.parametrize("name", [" take {k}", "take {k} ", "{c}", "a\u202eb"])
def test_every_listed_name_can_be_played(outplay, name):
    rules = f'state n; move for k in 1..min(2, n) for c in " " -> n - k as "{name}"'
    for move in outplay.json("--rules", rules, 4, "--moves")["moves"]:
        assert "\u202e" not in move["text"]
        status = 0 if move["best"] else 1
        outplay("review", "--rules", rules, 4, "--played", move["text"], status=status)
