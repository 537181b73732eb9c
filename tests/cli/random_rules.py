"""Seeded random rule files, each with a judge's input that is small enough for brute force."""

import random
from dataclasses import dataclass, field

CASES = 25


@dataclass
class Shape:
    """A kind of state with its moves, to which endings, gains and an output are added."""

    declarations: str
    layout: str
    moves: list[str]
    numbers: list[str]
    """Integer expressions that are valid in every state."""
    cases: list[str]
    has_parts: bool = False
    has_cycles: bool = False
    extras: list[str] = field(default_factory=list)


def spaced(*items):
    return " ".join(spaced(*item) if isinstance(item, list) else str(item) for item in items)


def counted(items):
    return [len(items), items]


class Maker:
    def __init__(self, seed):
        self.dice = random.Random(seed)

    def some(self, choices, most=3):
        return self.dice.sample(choices, self.dice.randint(1, min(most, len(choices))))

    def numbers(self, longest, low, high, shortest=0):
        return [self.dice.randint(low, high) for _ in range(self.dice.randint(shortest, longest))]

    def heap(self):
        low, high = self.dice.randint(1, 3), self.dice.randint(4, 7)
        moves = [
            f"for x in [{low}, {high}] if x <= n -> n - x",
            "for x in 1..min(k, n) -> n - x",
            "for x in 1..isqrt(n) -> n - x * x",
            "for x in divisors(max(n, 1)) if x < n -> n - x",
            f"if n > 0 -> n // {low + 1}",
            f"if n >= k let rest = n - k if rest % {high} != 1 -> rest",
        ]
        cases = [spaced(self.dice.randint(1, 4), n % 13) for n in range(CASES)]
        return Shape("given k\nstate n", "k, n", self.some(moves), ["n", "n + k", "n * k"], cases)

    def two_heaps(self):
        moves = [
            "for x in 1..a -> a - x, b",
            "for x in 1..min(2, b) -> a, b - x",
            "for x in 1..min(a, b) -> a - x, b - x",
            "if a >= 2 -> a - 2, b + 1",
            "if a > b -> b, a - 1",
        ]
        cases = [spaced(n // 5, n % 5) for n in range(CASES)]
        return Shape("state a, b", "a, b", self.some(moves), ["a", "a - b", "a ^ b"], cases)

    def interval(self):
        moves = [
            "if i < j let card = row[i] -> i + 1, j",
            "if i < j let card = row[j - 1] -> i, j - 1",
            "for c in i + 1..min(j, i + 3) -> c, j",
            "if j - i >= 2 and row[i] <= row[j - 1] -> i + 1, j - 1",
        ]
        cases = [spaced(counted(self.numbers(7, -9, 9))) for _ in range(CASES)]
        numbers = ["j - i", "sum(row[i:j])", "(row[i] if i < j else 0)", "max(row[i:j] + [0])"]
        declarations = "given row: list\nstate i = 0, j = len(row)"
        return Shape(declarations, "row[]", self.some(moves), numbers, cases)

    def subset(self):
        moves = [
            "for x in 1..m if x not in used -> used | {x}",
            "for x in 1..m - 1 if x not in used and x + 1 not in used -> used | {x, x + 1}",
            "for x in set(range(m)) - used if all(gcd(x, y) == 1 for y in used) -> used | {x}",
        ]
        cases = [spaced(n % 5, self.dice.randint(0, 9)) for n in range(CASES)]
        numbers = ["len(used)", "sum(used) + t", "max(list(used) + [t])"]
        return Shape(
            "given m, t\nstate used: set = {}", "m, t", self.some(moves, 2), numbers, cases
        )

    def text(self):
        moves = [
            '"ab" -> "b"',
            '"aa" -> "b"',
            '"ba" if at % 2 == 0 -> "bb"',
            "if len(s) > 0 -> s[1:]",
            'for p in range(len(s)) if s[p] == "a" -> put(s, p, "b")',
        ]
        words = [self.dice.choices("aab", k=self.dice.randint(1, 6)) for _ in range(CASES)]
        numbers = ["len(s)", 'count(s, "a")', "len(runs(s))"]
        declarations = 'state s: text\nassume all(c in "ab" for c in s)'
        return Shape(declarations, "s", self.some(moves), numbers, list(map("".join, words)))

    def pile_list(self):
        moves = [
            "for p in range(len(xs)) for x in 1..xs[p] -> put(xs, p, xs[p] - x)",
            "if len(xs) > 0 -> xs[:-1]",
            "for p in range(len(xs) - 1) -> xs[:p] + [max(xs[p], xs[p + 1])] + xs[p + 2:]",
            "if any(x > 0 for x in xs) -> sorted([x // 2 for x in xs])",
        ]
        cases = [spaced(counted(self.numbers(3, 0, 2))) for _ in range(CASES)]
        numbers = ["len(xs)", "sum(xs)", "count(xs, 0)"]
        return Shape("state xs: list", "xs[]", self.some(moves), numbers, cases)

    def parts(self):
        take = self.dice.randint(1, 3)
        splits = [
            f"for a in 0..n - {take} -> a & n - {take} - a",
            "for a in 1..(n - 1) // 2 -> a & n - a",
            "if n >= 3 -> [n // 3, n // 3, 1]",
        ]
        takes = self.some(["if n >= 2 -> n - 2", "for x in [1, 4] if x <= n -> n - x"])[1:]
        cases = [spaced(counted(self.numbers(2, 0, 5, shortest=1))) for _ in range(CASES)]
        moves = self.some(splits, 2) + takes
        return Shape("state n", "m, n[m]", moves, ["n"], cases, has_parts=True)

    def graph(self):
        def case():
            size = self.dice.randint(1, 6)
            rows = [counted(self.numbers(2, 0, size - 1)) for _ in range(size)]
            return spaced(size, rows, self.dice.randrange(size))

        moves = ["for w in links[v] -> w", *self.some(["if v > 1 -> v - 2", "if v % 2 -> 0"])[1:]]
        declarations, cases = "given links: list[list]\nstate v", [case() for _ in range(CASES)]
        numbers = ["v", "len(links[v]) + v"]
        return Shape(declarations, "m, links[m][], v", moves, numbers, cases, has_cycles=True)

    def number(self, shape):
        return self.dice.choice(shape.numbers + shape.extras)

    def test(self, shape):
        modulus = self.dice.randint(3, 6)
        return f"({self.number(shape)}) % {modulus} == {self.dice.randrange(modulus)}"

    def lets(self, shape):
        lines = []
        for name, line in [
            ("weight", f"let weight = {self.number(shape)} + 1"),
            (f"mixed({self.number(shape)})", "let mixed(z) = (3 * z - 7) // 2 % 5"),
            (f"depth(abs({self.number(shape)}))", "let depth(z) = 1 + depth(z // 2) if z else 0"),
        ]:
            if self.dice.random() < 0.3:
                lines.append(line)
                shape.extras.append(name)
        return lines

    def scoring(self, shape):
        def points():
            kinds = self.dice.choice([["gain"], ["gain"], ["give"], ["gain", "give"]])
            return spaced([f"{kind} {self.number(shape)}" for kind in kinds])

        moves = [f"{move} {points()}" for move in shape.moves]
        return [], moves, ["score", "wins", "draws", "total, other_total", "results"]

    def winning(self, shape):
        kinds = self.some(["lose", "win", "draw"], 2) if self.dice.random() < 0.6 else []
        endings = [f"{kind} if {self.test(shape)}" for kind in kinds]
        outputs = ['"A" if wins else "B" if loses else "-"', "-1 if draws else length", "results"]
        return endings, shape.moves, [*outputs, "len(winning)", "wins"]

    def rules(self, shape):
        lets = self.lets(shape)
        if shape.has_parts:
            endings, moves, outputs = [], shape.moves, ["wins", "nim_value", "len(winning)"]
        elif not shape.has_cycles and self.dice.random() < 0.45:
            endings, moves, outputs = self.scoring(shape)
        else:
            endings, moves, outputs = self.winning(shape)
        if not shape.has_parts and self.dice.random() < 0.25:
            moves[0] += f" again if {self.test(shape)}"
        if not shape.has_parts and self.dice.random() < 0.25:
            moves[-1] = moves[-1].replace(" -> ", f" if player or not {self.test(shape)} -> ", 1)
        # Half of the files ask the one question that every method answers.
        asked = outputs[:1] if self.dice.random() < 0.5 else self.some(outputs)
        lines = ["# A random game.", shape.declarations, *lets, *endings]
        lines += [f"move {move}" for move in moves]
        return "\n".join([*lines, f"input cases: {shape.layout}", f"output {', '.join(asked)}\n"])


SHAPES = [
    Maker.heap,
    Maker.interval,
    Maker.parts,
    Maker.text,
    Maker.graph,
    Maker.subset,
    Maker.two_heaps,
    Maker.pile_list,
]


def random_problem(seed):
    """A rule file and its judge's input. Seeds in a row go through the shapes."""
    maker = Maker(seed)
    shape = SHAPES[seed % len(SHAPES)](maker)
    return maker.rules(shape), "\n".join([str(len(shape.cases)), *shape.cases, ""])
