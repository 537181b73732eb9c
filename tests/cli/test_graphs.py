"""The functions on graphs, and indexed look-ups, against plain Python."""

import functools
import itertools
import random

import pytest

STILL = "state s = 0; move if s -> 0"


def printed(outplay, givens, output, position):
    rules = f"{givens}; {STILL}; output {output}"
    return outplay("--rules", rules, "--judge", stdin=position).stdout.split()


def words(values):
    return [str(value) for value in values]


def random_edges(rng, trial):
    """Trees, forests and any graphs, with gaps in their numbers or with lengths."""
    names = rng.sample(range(25 if trial % 2 else 20), 20)
    edges = [[names[i], names[rng.randrange(max(0, i - 3), i)]] for i in range(1, 20)]
    rng.shuffle(edges)
    if trial % 3 > 0:
        del edges[:2]
    if trial % 3 > 1:
        edges += [rng.choices(names, k=2) for _ in range(9)]
    return [edge + [rng.randint(0, 9)] * (trial % 4 // 2) for edge in edges]


def near(edges, v, directed):
    ways = [(e[0], e[1]) for edge in edges for e in ([edge] if directed else [edge, edge[1::-1]])]
    return [b for a, b in ways if a == v]


@pytest.mark.parametrize("kind", ["graph", "digraph"])
def test_neighbours_and_distances(outplay, kind):
    rng = random.Random(1)
    for trial in range(12):
        edges = random_edges(rng, trial)
        pairs = list(itertools.product(range(25), repeat=2))
        far = {(u, v): 0 if u == v else float("inf") for u, v in pairs}
        for u, v, *length in edges:
            for pair in [(u, v)] if kind == "digraph" else [(u, v), (v, u)]:
                far[pair] = min(far[pair], length[0] if length else 1)
        for via, (u, v) in itertools.product(range(25), pairs):
            far[u, v] = min(far[u, v], far[u, via] + far[via, v])
        want = sorted({v for edge in edges for v in edge[:2]})
        want += [w for v in range(25) for w in [*near(edges, v, kind == "digraph"), -1]]
        want += [-1 if far[u, v] == float("inf") else far[u, v] for v, u in pairs]
        output = """vertices(e), [neighbors(e, v) + [-1] for v in 0..24],
            [distance(e, u, v) for v in 0..24 for u in 0..24]"""
        assert printed(outplay, f"given e: {kind}", output, str(edges)) == words(want)


@pytest.mark.parametrize("edges_as", ["e", "(e * 1)"])
def test_the_tree_from_a_root(outplay, edges_as):
    rng = random.Random(2)
    for trial in range(12):
        edges = random_edges(rng, trial)
        root = edges[0][0] if trial < 8 else min(v for edge in edges for v in edge[:2])
        order, above = [root], {root: []}
        for v in order:
            for w in near(edges, v, False):
                if w not in above:
                    above[w] = [v, *above[v]]
                    order.append(w)
        want = []
        for v in order:
            want += [[*above[v], -1][0], len(above[v])]
            want += [w for w in order if above[w][:1] == [v]]
            want += sorted(w for w in order if v in [w, *above[w]])
        at = f"({edges_as}, v, {root})" if trial < 8 else f"({edges_as}, v)"
        output = f"[[parent{at}, depth{at}] + children{at} + list(subtree{at}) for v in {order}]"
        assert printed(outplay, "given e: list[list]", output, str(edges)) == words(want)


def test_a_tree_of_one_vertex(outplay):
    output = "vertices(e), parent(e, 1), depth(e, 1), subtree(e, 1), len(children(e, 1))"
    assert printed(outplay, "given e: tree", output, "[]") == words([1, -1, 0, 1, 0])


@pytest.mark.parametrize(
    ("kind", "output", "edges", "message"),
    [
        ("tree", "1", "[[1,2],[2,1]]", "The rules assume this"),
        ("graph", "1", "[[1,2],[2]]", "The rules assume this"),
        ("graph", "depth(e, 3)", "[[1,2],[3,4]]", "No path leads from the root 1 to the vertex 3"),
        ("graph", "distance(e, 1, 2)", "[[1,2,-1]]", "length is below 0"),
        ("graph", "distance(e, 1, 2)", "[[1,2,1],[2,3]]", "Only some edges have a length"),
        ("graph", "vertices(e)", "[[-1,2]]", "A vertex is below 0"),
        ("graph", "parent(e)", "[[1,2]]", "takes 2 arguments"),
    ],
)
def test_mistakes_in_graphs(outplay, kind, output, edges, message):
    rules = f"given e: {kind}; {STILL}; output {output}"
    assert message in outplay("--rules", rules, "--judge", stdin=edges, status=2).stderr


# Each is Python as well. The later ones only look like look-ups.
SEARCHES = [
    "[i for i, x in enumerate(xs) if x == k]",
    "[i for i in range(len(xs)) if k == xs[i] and i % 2]",
    "[sum(e) for e in rows if k in e]",
    "[sum(e) for e in rows if k in e[:2]]",
    "[e[2] for e in rows if e[0] == k or e[1] == k]",
    "[c for a, b, c in rows if a == k]",
    "[c for a, b, c in rows if k in (a, b)]",
    "[e[0] for e in rows if e[-1] == k]",
    "[e[2] for e in rows if e[:2] == [k, k // 2]]",
    "[len(w) for w in ws if w[:k % 4] == ws[k][:k % 4]]",
    "[len(w) for w in ws if w[0] == 'abc'[k % 3]]",
    "[len(w) for w in ws if w[-1] == ws[k][0]]",
    "[int(any(w == ws[k] + 'a' for w in ws)), int(all(x != k for x in xs))]",
    "[int(k in xs), int(rows[k][::-1] in rows), int(ws[k][1:] in ws), count(ws, ws[k])]",
    "[next((i for i, e in enumerate(rows) if e[1] == k), -1)]",
    "[e[2] for e in rows if e[0] == k or e[1] == k + 1]",
    "[e[2] for e in rows if e[0] == e[1]]",
    "[e[2] for e in rows if e[1:] == [k, k]]",
    "[i for i in range(len(xs)) if xs[(i + 1) % len(xs)] == k]",
    "[int(any(x != k for x in xs)), int(all(x == k for x in xs))]",
]


@pytest.mark.parametrize("search", SEARCHES)
def test_an_index_finds_what_a_scan_does(outplay, search):
    rng = random.Random(3)
    givens = {
        "xs": rng.choices(range(-2, 12), k=30),
        "rows": [rng.choices(range(9), k=3) for _ in range(60)],
        "ws": ["".join(rng.choices("abc", k=rng.randint(1, 4))) for _ in range(60)],
    }
    whole = f"[{search} + [-9] for k in range(14)]"
    want = eval(whole, givens | {"count": list.count})  # noqa: S307
    position = ", ".join(f"{name} = {value}" for name, value in givens.items()).replace("'", '"')
    declared = "given xs: list, rows: list[list], ws: list[text]"
    assert printed(outplay, declared, whole, position) == words(itertools.chain(*want))


def test_a_key_is_not_worked_out_for_an_empty_list(outplay):
    assert printed(outplay, "given xs: list", "any(x == 1 // s for x in xs)", "[]") == ["0"]


@pytest.mark.parametrize(
    "move",
    [
        "for a, b in edges if a == v -> b",
        "for i in 1..len(edges) if edges[i - 1][0] == v -> edges[i - 1][1]",
        "for w in neighbours(edges, v) -> w",
        "for w in v+1..v+9 if [v, w] in edges -> w",
    ],
)
def test_a_long_search_goes_through_an_index(outplay, move):
    rng = random.Random(4)
    size = 3000
    after = {v: [v + 1, v + rng.randint(2, 9)] for v in range(size)}
    value = functools.cache(lambda v: min({0, 1, 2} - {value(w) for w in after.get(v, [])}))
    want = [value(v) for v in range(size, -1, -1)][-1]
    edges = [[v, w] for v in after for w in after[v]]
    rng.shuffle(edges)
    rules = f"given edges: digraph; state v = 0; move {move}"
    assert outplay("--rules", rules, "--print", "nim_value", stdin=str(edges)).stdout == f"{want}\n"


def test_a_header_has_room_for_vertex_0(outplay):
    assert outplay("node-kayles", "--counted", stdin="3 2\n0 1\n1 3\n", status=2).stdout == ""
