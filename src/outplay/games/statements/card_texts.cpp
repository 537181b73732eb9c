// The card games. A move's name is its pick: the card's index among all the original cards.

#include "outplay/core/wording.hpp"
#include "outplay/games/statements/texts.hpp"

namespace outplay::statements {

Statement cards(const Problem& problem) {
  constexpr std::string_view moves =
      R"(move if i < j let pick = i -> i + 1, j gain row[pick] as "{pick}"
move if i < j - 1 let pick = j - 1 -> i, j - 1 gain row[pick] as "{pick}"
)";
  return {fmt::format("given row{}: list\nstate i = 0, j = len(row)\n{}{}{}", problem.alias,
                      problem.limits, moves, problem.ending),
          ""};
}

Statement rows() {
  return {R"(given rows: list[list]
state low: list = [0] * len(rows), high: list = [len(row) for row in rows]
let before(r) = sum(len(rows[k]) for k in range(r))
move for r in range(len(rows)) if low[r] < high[r] let pick = before(r) + low[r]
  -> put(low, r, low[r] + 1), high gain rows[r][low[r]] as "{pick}"
move for r in range(len(rows)) if low[r] < high[r] - 1 let pick = before(r) + high[r] - 1
  -> low, put(high, r, high[r] - 1) gain rows[r][high[r] - 1] as "{pick}"
)",
          ""};
}

Statement stacks() {
  return {R"(given stacks: list[list]
state taken: list = [0] * len(stacks)
let before(s) = sum(len(stacks[k]) for k in range(s))
move for s in range(len(stacks)) if taken[s] < len(stacks[s]) let pick = before(s) + taken[s]
  -> put(taken, s, taken[s] + 1) gain stacks[s][taken[s]] as "{pick}"
)",
          ""};
}

Statement termites() {
  return {R"(state row: list
assume 0 in row or len(row) == 0
move for pick in range(len(row)) if row[pick] != 0 and 0 in row[max(pick - 1, 0):pick + 2]
  -> put(row, pick, 0) gain row[pick] as "{pick}"
)",
          ""};
}

Statement ring() {
  return {R"(given cards: list
state first = 0, size = len(cards)
let n = len(cards)
move if size == n for pick in range(n) -> (pick + 1) % n, size - 1 gain cards[pick] as "{pick}"
move if 0 < size < n let pick = first % n -> (first + 1) % n, size - 1 gain cards[pick] as "{pick}"
move if 1 < size < n let pick = (first + size - 1) % n
  -> first, size - 1 gain cards[pick] as "{pick}"
)",
          ""};
}

}  // namespace outplay::statements
