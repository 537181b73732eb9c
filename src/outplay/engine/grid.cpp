#include "outplay/engine/grid.hpp"

#include <algorithm>
#include <array>

#include "outplay/core/error.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/theory/heaps/survey.hpp"

namespace outplay {

Grid fill_grid(std::vector<std::string> variables, std::uint64_t to, Grid::Kind kind,
               Budget& budget, const std::function<Result(std::span<const std::int64_t>)>& solve) {
  constexpr std::uint64_t most_cells = 100'000'000;
  Grid grid{.to = to, .variables = std::move(variables), .kind = kind};
  const std::uint64_t side = std::min(to, most_cells) + 1;
  const std::uint64_t cells = grid.variables.size() == 1 ? side : side * side;
  if (cells > most_cells)
    fail_input("This table may have {} cells. Lower {}.", grouped(most_cells), Setting::to);
  budget.take(8 * cells);
  grid.values.reserve(static_cast<std::size_t>(cells));
  for (std::uint64_t cell = 0; cell < cells; ++cell) {
    const std::array numbers{static_cast<std::int64_t>(cells == side ? cell : cell / side),
                             static_cast<std::int64_t>(cell % side)};
    const Result result = solve({numbers.data(), grid.variables.size()});
    if (grid.kind == Grid::Kind::nim_value && !result.nim_value) {
      grid.kind = Grid::Kind::winner;
      for (std::int64_t& value : grid.values) value = value == 0 ? -1 : 1;
    }
    grid.values.push_back(grid.kind == Grid::Kind::winner
                              ? sign_of(result.winner)
                              : (result.score ? result.score : result.nim_value).value().small());
    budget.progress() = {"cell", cell, cells};
    budget.spend(32);
  }
  return grid;
}

std::uint64_t searched_period_reach(const Budget& budget) {
  return budget.limits().max_heap.value_or(5000);
}

namespace {

/// A loss is 0 among winners too.
PeriodAnswer describe(const Grid& grid, const std::optional<Proof>& proof) {
  ValueList values;
  values.reserve(grid.to + 1);
  for (const std::int64_t value : grid.values)
    values.push_back(grid.kind == Grid::Kind::winner ? value + 1 : value);
  PeriodAnswer answer = describe_period(values, proof);
  answer.of_outcomes = grid.kind == Grid::Kind::winner;
  if (answer.of_outcomes) answer.largest_value.reset();
  return answer;
}

}  // namespace

PeriodAnswer period_of(const Grid& grid) { return describe(grid, std::nullopt); }

std::string losing_for_ever(const Grid& grid, const Period& period) {
  return describe(grid, Proof{period}).losing;
}

}  // namespace outplay
