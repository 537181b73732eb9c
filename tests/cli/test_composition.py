"""Formulas that are composed from the grammar of lists, on inputs far past those that they saw."""

import random

import pytest
from languages import run

POINTS = """state xs: list
assume len(xs) >= 2 and len(xs) % 2 == 0
end if len(xs) == 2 minimize abs(xs[0] - xs[1])
move for i in range(len(xs)) -> xs[:i] + xs[i+1:]
input n, xs[n]
output value"""
PRIZES = """given mine: list, yours: list
state left: set = set(range(len(mine)))
assume len(mine) == len(yours) and len(mine) >= 1
move for i in left -> left - {i} gain (yours[i] if player else mine[i])
input n, mine[n], yours[n]
output score"""
VOWELS = """state s: text
assume len(s) >= 1 and all(c in "abcdefghijklmnopqrstuvwxyz" for c in s)
move for i in range(len(s)) if s[i] in "aeiou" -> s[:i] + s[i+1:]
input s
output wins"""
WORDS = """given words: list[text]
state word: text = ""
assume len(words) >= 1 and all(len(w) >= 1 and all(c in "ab" for c in w) for w in words)
move for w in words if len(w) > len(word) and w[:len(word)] == word -> w[:len(word) + 1]"""


def spaced(*lists):
    return " ".join(map(str, [len(lists[0]), *(x for items in lists for x in items)]))


def points(dice):
    xs = [dice.randint(0, 10**9) for _ in range(2000)]
    ordered = sorted(xs)
    return spaced(xs), min(ordered[i + 1000] - ordered[i] for i in range(1000))


def prizes(dice):
    mine, yours = ([dice.randint(0, 10**9) for _ in range(2001)] for _ in range(2))
    ordered = sorted(zip(mine, yours, strict=True), key=sum, reverse=True)
    lead = sum(-pair[1] if turn % 2 else pair[0] for turn, pair in enumerate(ordered))
    return spaced(mine, yours), lead


def vowels(dice):
    text = "".join(dice.choices("abcdefghijklmnopqrstuvwxyz", k=2000))
    return text, sum(map(text.count, "aeiou")) % 2


@pytest.mark.parametrize(
    ("rules", "case"),
    [(POINTS, points), (PRIZES, prizes), (VOWELS, vowels)],
    ids=["points", "prizes", "vowels"],
)
def test_a_composed_formula_answers_long_inputs(outplay, full_speed, tmp_path, rules, case):
    words = ["code", "--rules", rules, "--judge", "--lang", "python", "--trust-pattern"]
    found = outplay.json(*words)
    assert (found["method"], found["status"]) == ("formula", "observed")
    dice = random.Random(1)
    for _ in range(4):
        text, right = case(dice)
        assert run("python", found["code"], text, tmp_path) == f"{right}\n"
    assert outplay.lines("--rules", rules, "--judge", "--trust-pattern", stdin=text) == [str(right)]


def test_words_of_one_length_are_no_evidence_for_all_words(outplay):
    assert outplay.json("formula", "--rules", WORDS, "--effort", 1)["losing_if"] is None


def test_none_says_when_too_little_was_solved(outplay):
    rules = "state a: list; assume a == [3, 1, 4, 1, 5, 9, 2, 6]; move if a[0] > 0 -> a[1:] + [0]"
    assert "Too few positions" in outplay("formula", "--rules", rules, "--effort", 1).stdout
    assert "Too few positions" not in outplay("formula", "grundy", "--effort", 1).stdout


def test_running_sums(outplay, lang, tmp_path):
    rules = "given xs: list; state z = 0; move if z -> 0; input cases: xs[]; output accumulate(xs)"
    text = "3 0 1 -4 3 5 -2 10"
    expected = "\n-4\n5 3 13\n"
    assert outplay("--rules", rules, "--judge", stdin=text).stdout == expected
    code = outplay("code", "--rules", rules, "--judge", "--lang", lang, "--method", "memo").stdout
    assert run(lang, code, text, tmp_path) == expected


def test_running_sums_never_wrap(outplay):
    rules = "given xs: list; state z = 0; move if accumulate(xs)[-1] < z -> 0"
    assert "64 bits" in outplay("--rules", rules, 2**62, 2**62, status=2).stderr
