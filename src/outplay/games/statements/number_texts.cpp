// Flip, the games on a list of numbers, and the coin-turning games.

#include "outplay/core/wording.hpp"
#include "outplay/games/statements/texts.hpp"

namespace outplay::statements {
namespace {

constexpr std::string_view row_of_coins = R"(state coins: text
let turned(row, i) = put(row, i, "T" if row[i] == "H" else "H")
)";

constexpr std::string_view heads_as_parts = R"(# Each head is a game of its own: its place, from 1.
given coins: text
state head: int = [i + 1 for i in range(len(coins)) if coins[i] == "H"]
)";

}  // namespace

Statement flip(std::uint64_t width, const Problem& problem) {
  const auto size = static_cast<std::size_t>(width);
  return {
      fmt::format("state board{}: text\n{}move \"{}\" -> \"{}\"\n{}", problem.alias, problem.limits,
                  std::string(size, '+'), std::string(size, '-'), problem.ending),
      fmt::format(R"(# Each run of + is a game of its own.
given board{0}: text
state run: int = runs(board, "+")
{1}move for before in 0..run - {2} -> before & run - {2} - before
{3})",
                  problem.alias, problem.limits, width, problem.ending)};
}

Statement moore(std::uint64_t most_heaps) {
  return {fmt::format(R"(state heaps: list
let ways(i, spare) = [[0] * (len(heaps) - i)] if i == len(heaps) or spare == 0
  else [[take] + rest for take in 0..heaps[i] for rest in ways(i + 1, spare - (take > 0))]
let label(i) = str(i) + ":" if len(heaps) > 1 else ""
move for takes in ways(0, {}) if sum(takes) > 0
  let name = join([label(i) + str(takes[i]) for i in range(len(takes)) if takes[i] > 0], "+")
  -> [heaps[i] - takes[i] for i in range(len(heaps))] as "{{name}}"
)",
                      most_heaps),
          ""};
}

Statement staircase() {
  return {R"(state steps: list
move for step in 1..len(steps) - 1 for stones in 1..steps[step]
  -> put(put(steps, step, steps[step] - stones), step - 1, steps[step - 1] + stones)
  as "{step}:{stones}"
)",
          ""};
}

Statement wythoff() {
  return {R"(state a, b
move for take in 1..a -> a - take, b as "0:{take}"
move for take in 1..b -> a, b - take as "1:{take}"
move for take in 1..min(a, b) -> a - take, b - take as "0:{take}+1:{take}"
)",
          ""};
}

Statement fibonacci(std::uint64_t factor) {
  return {fmt::format(R"(state n, most = n - 1
move for take in 1..most -> n - take, min({} * take, n - take)
)",
                      factor),
          ""};
}

Statement euclid() {
  return {R"(state a, b
move if a >= b > 0 for times in 1..a // b let take = times * b -> a - take, b as "0:{take}"
move if b > a > 0 for times in 1..b // a let take = times * a -> a, b - take as "1:{take}"
)",
          ""};
}

Statement turtles() {
  constexpr std::string_view moves =
      R"(move for head in range(len(coins)) if coins[head] == "H" -> turned(coins, head) as "{head}"
move for head in range(len(coins)) if coins[head] == "H" for other in range(head)
  -> turned(turned(coins, head), other) as "{other}+{head}"
)";
  return {fmt::format("{}{}", row_of_coins, moves),
          fmt::format("{}move for other in range(head) -> other\n", heads_as_parts)};
}

Statement mock_turtles() {
  constexpr std::string_view third_coin =
      R"(move for head in range(len(coins)) if coins[head] == "H" for b in range(head) for a in range(b)
  -> turned(turned(turned(coins, head), b), a) as "{a}+{b}+{head}"
)";
  const Statement two_coins = turtles();
  return {two_coins.rules + std::string(third_coin),
          two_coins.by_parts + "move for b in 1..head - 1 for a in 1..b - 1 -> a & b\n"};
}

Statement ruler() {
  return {R"(state coins: text
let turned(run) = join(["T" if coin == "H" else "H" for coin in run], "")
move for head in range(len(coins)) if coins[head] == "H" -> put(coins, head, "T") as "{head}"
move for head in range(len(coins)) if coins[head] == "H" for first in range(head)
  -> coins[:first] + turned(coins[first:head + 1]) + coins[head + 1:] as "{first}-{head}"
)",
          fmt::format("{}move for first in 1..head -> list(range(first, head))\n", heads_as_parts)};
}

}  // namespace outplay::statements
