#include "outplay/solutions/shape/cost.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/solutions/shape/game_extents.hpp"

namespace outplay::solutions {
namespace costing {
namespace {

/// About what a judge's few seconds allow.
constexpr Amount most_steps = 2'000'000'000;
/// With no bound, the work may double with each unit of an input.
constexpr Amount largest_safe_input = 30;
/// Python allows 1,000 frames, and a move may take a few.
constexpr Amount most_shallow_moves = 200;

/// "about 3×10^12"
std::string roughly(Amount n) {
  constexpr Amount ten = 10;
  if (n == countless) return "more than 10^19";
  int exponent = 0;
  for (; n >= ten * ten; n /= ten) ++exponent;
  n = (n + (ten / 2)) / ten;
  if (n == ten || n == 1) return fmt::format("about 10^{}", exponent + (n == ten ? 2 : 1));
  return fmt::format("about {}×10^{}", n, exponent + 1);
}

/// Gives a letter to each symbol in these that has no name, and says what the symbols mean.
std::string name_symbols(const std::vector<Growth>& shown, std::vector<std::string> taken,
                         std::vector<Symbol>& symbols) {
  std::vector<bool> is_shown(symbols.size());
  for (const Growth& it : shown) {
    for (const std::size_t symbol : it.symbols()) is_shown[symbol] = true;
  }
  std::vector<std::string> meanings;
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    Symbol& it = symbols[i];
    if (!is_shown[i]) continue;
    const std::string_view letters = it.is_length ? "nmklpqrstuvw" : "MKVWABCD";
    for (std::size_t tried = 0; it.name.empty(); ++tried) {
      std::string name(1, letters[tried % letters.size()]);
      if (tried >= letters.size()) name += std::to_string(tried / letters.size());
      if (std::count(taken.begin(), taken.end(), name) == 0) taken.push_back(it.name = name);
    }
    if (it.name != it.meaning) meanings.push_back(it.name + " = " + it.meaning);
  }
  return fmt::format("{}", fmt::join(meanings, ", "));
}

std::string warning_of(const Growth& time, const Growth& space,
                       const std::vector<Symbol>& symbols) {
  constexpr std::string_view reach =
      "At the stated limits this may take {} {}, which is out of reach.";
  if (time.is_known() && time.at_limits(symbols) > most_steps)
    return fmt::format(reach, roughly(time.at_limits(symbols)), "steps");
  if (space.is_known() && space.at_limits(symbols) > shaping::most_cells)
    return fmt::format(reach, roughly(space.at_limits(symbols)), "cells of memory");
  if (time.is_known()) return "";
  // A list's length says more of the work than the numbers in it do.
  const auto weight = [](const Symbol& it) {
    const Amount limit = it.limit.value_or(0);
    return std::tuple(limit > largest_safe_input, it.is_length || !it.name.empty(), limit);
  };
  const auto largest =
      std::max_element(symbols.begin(), symbols.end(),
                       [&](const Symbol& a, const Symbol& b) { return weight(a) < weight(b); });
  if (largest == symbols.end() || largest->limit.value_or(0) <= largest_safe_input) return "";
  return fmt::format(
      "No bound on its work is known, and {} may be {}, which is likely out of reach.",
      largest->meaning, grouped(*largest->limit));
}

}  // namespace
}  // namespace costing

CodeCost cost_of(Plan plan, const rules::Program& program, const std::vector<Start>& starts,
                 const Shape& shape, Budget& budget) {
  using costing::Growth;
  costing::GameExtents game = costing::extents_of(program, starts, shape, budget);
  const bool is_brute = plan == Plan::brute;
  const Growth positions = is_brute ? game.lines : game.cells;
  const Growth time = game.preparation + (positions * game.work);
  Growth space = is_brute ? game.depth * game.state : game.cells;
  if (plan == Plan::rolling_table && shape.order && shape.order->kept_rows > 0)
    space = game.row * Growth(static_cast<costing::Amount>(shape.order->kept_rows));
  if (plan == Plan::retrograde) space = game.cells * (game.moves + Growth(1));

  std::vector<std::string> taken;
  taken.reserve(program.variables.size());
  for (const rules::Variable& it : program.variables) taken.push_back(it.name);
  CodeCost cost{.has_time_bound = time.is_known(), .has_space_bound = space.is_known()};
  cost.warning = costing::warning_of(time, space, game.symbols);
  cost.symbols =
      costing::name_symbols({time.is_known() ? time : positions, space}, taken, game.symbols);
  const auto written = [&](const Growth& it, std::string_view otherwise) {
    return it.is_known() ? it.written(game.symbols) : "proportional to " + std::string(otherwise);
  };
  const std::string_view reached = "the number of moves from the positions that play reaches";
  cost.time = written(time, positions.is_known() ? "the work of finding the moves of " +
                                                       written(positions, "") + " positions"
                            : is_brute ? "the number of ways in which play can go"
                                       : std::string(reached));
  cost.space =
      written(space, is_brute                   ? "the number of moves in the longest game"
                     : plan == Plan::retrograde ? reached
                                                : "the number of positions that play reaches");
  cost.is_shallow = game.depth.has_limits(game.symbols) &&
                    game.depth.at_limits(game.symbols) <= costing::most_shallow_moves;
  return cost;
}

CodeCost cost_of(const TermPtr& formula, const std::vector<InputSpec>& inputs, Budget& budget) {
  using costing::Growth;
  const rules::Program none;
  costing::Meter meter(none, false, budget);
  std::vector<std::string> taken;
  for (const InputSpec& input : inputs) {
    taken.push_back(input.name);
    for_each_term(*formula, [&](const rules::Term& it) {
      if (it.fn == rules::Fn::variable && it.text == input.name)
        meter.bind(it, costing::extent_of(meter, input, it.type));
    });
  }
  Growth time(1);
  meter.measure(formula, time);
  // A list that is only summed, or the like, is never stored.
  Growth space(1);
  for_each_term(*formula, [&](const rules::Term& it) {
    if (it.fn != rules::Fn::call && it.fn != rules::Fn::list) return;
    const bool is_stored = it.type != Type{} && it.notation != rules::Notation::call &&
                           !it.calls("text.at") && !it.calls("range");
    if (is_stored)
      space = Growth::larger(space,
                             Growth::smaller(meter.measure(rules::made(it)).bulk(it.type), time));
  });
  CodeCost cost{.warning = costing::warning_of(time, space, meter.symbols),
                .is_shallow = true,
                .has_time_bound = time.is_known(),
                .has_space_bound = space.is_known()};
  cost.symbols = costing::name_symbols({time, space}, taken, meter.symbols);
  const std::string unbounded = "proportional to the lengths of the lists that it makes";
  cost.time = time.is_known() ? time.written(meter.symbols) : unbounded;
  cost.space = space.is_known() ? space.written(meter.symbols) : unbounded;
  return cost;
}

}  // namespace outplay::solutions
