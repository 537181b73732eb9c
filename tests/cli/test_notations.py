"""Positions and sums as papers and other programs write them. The values are CGSuite's."""

import itertools
import json
import random

import pytest


@pytest.mark.parametrize(
    ("game", "position", "value"),
    [
        ("toads-and-frogs", "TFTFT.F", "*"),
        ("hackenbush", "lrlrrllr", "77/128"),
        ("hackenbush", "l(l;rl)", "3/2"),
        ("hackenbush", "lrlerrr", "3/4v[3]*"),
        ("hackenbush", "e(ee(e;e);e(eee;ee);e(ee;e))", "*5"),
        ("toppling-dominoes", "lrrlrrl", "Tiny(1/2)"),
        ("toppling-dominoes", "XOOXOOX", "Tiny(1/2)"),
        ("snort", "L-.-.-.-L", "{4|0,+-1}"),
        ("snort", ".-.-.(-.;-.)", "+-{3|2}"),
        ("col", "R-.-R-.-L-.-R-.-R-.", "7/8"),
        ("snort", '{"board": ["x.", ".o"]}', "0"),
        ("snort", "board:\n. x .", "2"),
        ("snort", "board:\n.\no\n.", "-2"),
        ("snort", "board: #x/#.", "1"),
        ("snort", "１-2 1-3 2-3", "+-2"),
        ("snort", "a. b. c.", "*"),
        ("snort", "0:o 0-a", "-1"),
        ("snort", "{0: [1, 2], 1: [2]}", "+-2"),
        ("snort", "[[0 1] [1 2]]", "+-2"),
        ("snort", "u v\n0 1\n1 2", "+-2"),
        ("sum", "*4:*5 + *(3+2)", "*12"),
        ("sum", "heat({3||2*|1*}, 1)", "{4|||3|1||0|-2}"),
        ("sum", "overheat(7/16, 0, 0)", "^[3]"),
        ("sum", "6*^ + 5*2 + 5* + 2 * -1", "8^6*3"),
    ],
)
def test_a_position_has_its_value_and_reads_back(outplay, game, position, value):
    found = outplay.json(game, position)
    assert found["value"] == outplay.json(game, found["position"])["value"] == value


def test_chomp_by_its_rows(outplay):
    assert outplay.lines("chomp", "4,2,2,0", "--print", "winner,position") == [
        "second ..../..##/..##"
    ]


def graph6(count, edges):
    bits = "".join("01"[(a, b) in edges] for b in range(count) for a in range(b))
    sextets = [int(bits[i : i + 6].ljust(6, "0"), 2) for i in range(0, len(bits), 6)]
    return "".join(chr(63 + it) for it in [count, *sextets])


@pytest.mark.parametrize("game", ["snort", "col", "node-kayles"])
def test_a_graph_is_one_game_in_every_notation(outplay, game):
    dice = random.Random(game)
    names = ["a", "Bo", "x", "v_1", "L", "é"]
    field = "nim_value" if game == "node-kayles" else "value"
    for _ in range(6):
        edges = {(dice.randrange(b), b) for b in range(1, 6)}
        edges |= set(dice.sample(list(itertools.combinations(range(6), 2)), 2))
        named = [(names[a], names[b]) for a, b in edges]
        expected = outplay.json(game, " ".join(f"{a}-{b}" for a, b in edges))[field]
        for text in [
            ", ".join(f"{a} -- {b}" for a, b in named),
            "# edges\r\n" + "".join(f"{a}\t{b}\r\n" for a, b in named),
            "".join(f"{a},{b}\n" for a, b in sorted(edges)),
            json.dumps(named, ensure_ascii=False),
            json.dumps({a: [b for c, b in edges if c == a] for a in range(6)}),
            graph6(6, edges) + "\n",
            ">>graph6<<" + graph6(6, edges),
        ]:
            found = outplay.json(game, "--moves", stdin=text)
            assert found[field] == expected, text
            move = found["moves"][0]
            assert outplay.json(game, move["to"])[field] == move[field], text


@pytest.mark.parametrize(
    ("game", "position", "cure"),
    [
        ("toppling-dominoes", "XX#O", "'e'"),
        ("snort", "x-o", "0x 1o"),
        ("snort", "3 2\n1 2\n2 3", "--counted"),
        ("snort", "a-b c", "a point after it"),
        ("snort", "source,target\na,b\nb,c", "header"),
        ("snort", "[[0,1,2],[1,2,3]]", "no weight"),
        ("hackenbush", "a-b:x b-c:o", "b-c does not reach"),
        ("chomp", "4,2", "4,2,0"),
        ("hackenbush", "l(l;r", "Add ')'"),
        ("hackenbush", "ground-a", "colour"),
        ("sum", "5 *2", "space after"),
        ("sum", "1/2 * ^", "norton"),
    ],
)
def test_what_could_be_misread_is_refused(outplay, game, position, cure):
    assert cure in outplay(game, stdin=position, status=2).stderr


def test_a_counted_graph_keeps_its_lone_vertices(outplay):
    assert outplay.json("col", "--counted", stdin="4 2\n1 2\n2 3\n")["position"] == "1-2 2-3 4."


def test_a_list_of_rows_is_never_a_size(outplay):
    assert outplay("domineering", "[[1,0]]", status=2).stdout == ""
    assert outplay.json("domineering", "[1,2]")["position"] == ".."
