"""One input gives one output, however much of the processor the program gets."""

import signal
import time

import pytest

PAUSE = 0.02
RUN = 0.005


def starved(outplay, *words):
    """What the program prints when it is stopped for most of the time."""
    with outplay.start(*words) as run:
        while run.poll() is None:
            run.send_signal(signal.SIGSTOP)
            time.sleep(PAUSE)
            run.send_signal(signal.SIGCONT)
            time.sleep(RUN)
        return run.stdout.read().decode()


@pytest.mark.parametrize(
    "rules",
    [
        "state n; move for k in 1..isqrt(n) -> n - k * k",
        "state a: list; move for i in range(len(a)) for k in 1..a[i] -> put(a, i, a[i] - k)",
    ],
)
def test_a_starved_search_for_a_formula_finds_the_same(outplay, rules):
    words = ["formula", "--rules", rules, "--effort", "200ms", "--json"]
    assert starved(outplay, *words) == outplay(*words).stdout


@pytest.mark.parametrize(
    "words",
    [
        ["domineering", "4x7"],
        [
            "--rules",
            "state a, b; move if a >= 20 and b >= 20 -> a - 20, b - 20 gain 1",
            10**6,
            10**6,
        ],
    ],
)
def test_a_starved_request_gives_the_same_fields(outplay, words):
    words = [*words, "--json", "--memory", "64M"]
    assert starved(outplay, *words) == outplay(*words).stdout


def test_more_effort_solves_more_positions(outplay):
    words = ["formula", "--rules", "state n; move for k in 1..isqrt(n) -> n - k * k", "--effort"]
    assert outplay.json(*words, "5ms")["checked"] < outplay.json(*words, "500ms")["checked"]
