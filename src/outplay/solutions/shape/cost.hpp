#pragma once

// What a solution costs, in terms of the game's inputs.

#include "outplay/solutions/shape/shape.hpp"

namespace outplay::solutions {

enum class Plan : std::uint8_t {
  table,
  rolling_table,  ///< It keeps `Order::kept_rows` rows.
  memo,           ///< In an array if the box is dense, and else in a map.
  retrograde,
  brute,
};

struct CodeCost {
  /// "O(n²)"; or, with no bound, "proportional to the number of …".
  std::string time;
  std::string space;
  std::string symbols;  ///< "n = len(row)"; empty if each is an input's own name.
  /// A sentence, if the limits in `assume` are out of its reach.
  std::string warning;
  /// Play is proved to last so few moves that a recursion needs no larger stack, even in Python.
  bool is_shallow = false;
  /// Is `time` a bound, and so in terms of the symbols? And `space`?
  bool has_time_bound = false;
  bool has_space_bound = false;
};

CodeCost cost_of(Plan plan, const rules::Program& program, const std::vector<Start>& starts,
                 const Shape& shape, Budget& budget);

/// Of a closed form, whose inputs are told apart by their names.
CodeCost cost_of(const TermPtr& formula, const std::vector<InputSpec>& inputs, Budget& budget);

}  // namespace outplay::solutions
