"""`check --solution` on functions such as `outplay code` writes: by their names, and with lines."""

import pytest
from languages import BUILDS

TAKES = 'state n; move for k in 1..min(2, n) -> n - k as "Take {k}"'
# A line for that game, in which the loser takes 1. With another word for @, it is wrong.
LINES = {
    "python": """def first_wins(n):
    wins, line = n % 3 != 0, []
    while n > 0:
        line.append("Take %d" % (n % 3 @ 1))
        n -= n % 3 or 1
    return wins, line""",
    "cpp": """std::pair<bool, std::vector<std::string>> first_wins(long long n) {
  std::vector<std::string> line;
  for (auto m = n; m > 0; m -= std::max(m % 3, 1LL))
    line.push_back("Take " + std::to_string(std::@(m % 3, 1LL)));
  return {n % 3 != 0, line}; }""",
    "java": """class Solution { static Map.Entry<Boolean, List<String>> firstWins(long n) {
  List<String> line = new ArrayList<>();
  for (long m = n; m > 0; m -= Math.max(m % 3, 1)) line.add("Take " + Math.@(m % 3, 1));
  return new AbstractMap.SimpleEntry<>(n % 3 != 0, line); } }""",
    "go": """func firstWins(n int64) (wins bool, line []string) {
  for m := float64(n); m > 0; m -= math.Max(math.Mod(m, 3), 1) {
    line = append(line, fmt.Sprint("Take ", math.@(math.Mod(m, 3), 1)))
  }
  return n%3 != 0, line }""",
    "typescript": """function firstWins(n: number): [boolean, string[]] {
  const line: string[] = [];
  for (let m = n; m > 0; m -= Math.max(m % 3, 1)) line.push("Take " + Math.@(m % 3, 1));
  return [n % 3 !== 0, line]; }""",
    "rust": """fn first_wins(n: i64) -> (bool, Vec<String>) {
  let (mut m, mut line) = (n, vec![]);
  while m > 0 { line.push(format!("Take {}", (m % 3).@(1))); m -= (m % 3).max(1); }
  (n % 3 != 0, line) }""",
}
LEAD = """
def lead(row):
    return max(row[0] - lead(row[1:]), row[-1] - lead(row[:-1])) if row else 0
"""


@pytest.fixture
def check(outplay, tmp_path):
    def run(game, code, lang="python", status=0):
        path = tmp_path / BUILDS[lang][0]
        path.write_text(code)
        options = ["--solution", path, "--tries", 60, "--max-size", 8, "--timeout", 120]
        return outplay.json("check", *game, *options, status=status)

    return run


def test_a_line_is_replayed_in_each_language(check, lang):
    right, wrong = {"python": ("or", "and"), "go": ("Max", "Min")}.get(lang, ("max", "min"))
    game = ["--rules", TAKES + "; assume 1 <= n <= 8"]
    check(game, LINES[lang].replace("@", right), lang)
    assert check(game, LINES[lang].replace("@", wrong), lang, status=1)["input"] == "[2]"


@pytest.mark.parametrize("name", ["first_wins", "mine"])
@pytest.mark.parametrize(
    ("returned", "fault"),
    [
        ("n % 4 != 0, []", "stops before the game does"),
        ("n % 4 != 0, [1] * n", "is a mistake"),
        ("n % 4 != 0, [4] * n", "Move 0 ('4')"),
    ],
)
def test_a_right_result_does_not_excuse_its_line(check, name, returned, fault):
    found = check(["nim-game"], f"def {name}(n): return {returned}", status=1)
    assert fault in found["detail"]


def test_a_drawn_line_may_stop_where_a_position_repeats(check):
    game = ["--rules", 'state n; assume 0 <= n <= 1; move -> 1 - n as "swap"']
    check(game, "def first_wins(n): return False, ['swap', 'swap']")
    check(game, "def first_wins(n): return False, ['swap']", status=1)


def test_a_draw_is_false_for_first_wins(check):
    check(["cards"], LEAD + "def first_wins(row): return lead(row) > 0")
    check(["cards"], LEAD + "def first_wins(row): return lead(row) >= 0", status=1)


def test_best_score_is_preferred_and_is_the_score(check):
    other = "def other(row): return 0\n"
    found = check(["cards"], LEAD + other + "def BestScore(row): return lead(row)")
    assert found["function"] == "BestScore"
    total = "def best_score(row): return (sum(row) + lead(row)) // 2"
    check(["cards"], LEAD + total, status=1)


def test_a_telling_name_may_return_its_result_or_the_output(check, root):
    game = [root / "examples/problems/cses-1097-removal-game.game"]
    check(game, LEAD + "def best_score(row): return lead(row)")
    check(game, LEAD + "def best_score(row): return (sum(row) + lead(row)) // 2")
    check(game, LEAD + "def best_score(row): return sum(row)", status=1)
