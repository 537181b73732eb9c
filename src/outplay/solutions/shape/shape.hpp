#pragma once

// What can be proved of a game from its rules alone: where its states lie, in which order to visit
// them, and whether a position can come back.

#include "outplay/language/logic/facts.hpp"
#include "outplay/text/input_spec.hpp"

namespace outplay::solutions {

using rules::TermPtr;

/// Where one variable of the state starts. For a single start, the two are the same variable. For
/// several, as with parts or a judge's cases, they are the least and the most of those.
struct Start {
  TermPtr least;
  TermPtr most;
};

/// One variable of the state, as a side of a table. A set is the integer with those bits.
struct Side {
  std::size_t column;  ///< In `Program::state`.
  /// Bounds that hold in all play, over the givens, the constants and the starts.
  TermPtr low;
  TermPtr high;
  /// `low` is at least 0, and small. So a table wastes little by starting its cells at 0.
  bool starts_near_0 = false;
};

/// One of the nested loops that fill a table.
struct Sweep {
  std::size_t column;
  /// Both ends, the lower first. They may use the variables of the loops around this one.
  TermPtr first;
  TermPtr last;
  bool rises;
};

/// Loops that visit every start, and each state after all that its moves lead to. The rules are
/// safe at every state that they visit.
struct Order {
  std::vector<Sweep> sweeps;  ///< The outermost first.
  TermPtr only_if;            ///< The states in them that count; null for all.
  /// How many values of the outermost variable need be kept at once; 0 for all. With 1, a state may
  /// take the cell of the one a step before it. With a single start, the last turn of the outermost
  /// loop is then the start's own.
  int kept_rows = 0;
};

struct Shape {
  /// Tests of the inputs that it takes for granted, since `assume` does not have them.
  std::vector<TermPtr> presumptions;
  /// Tests that hold at every state in play, over the state, givens, constants and starts.
  std::vector<TermPtr> invariants;
  /// Every set that the rules and their first values make has members from 0 to 62 only.
  bool has_small_sets = false;
  /// One for each variable of the state, with the player; or none, if some has no bounds.
  std::vector<Side> box;
  /// Play is likely to reach much of the box, and at the stated limits that fits in memory.
  bool is_dense = false;
  std::optional<Order> order;  ///< It needs a box.
  /// No position can come back, since every move lowers these in dictionary order. Empty if that is
  /// not proved.
  std::vector<TermPtr> measures;
};

/// `starts` has an entry for each variable of the state but the player, who starts as 0. Those
/// variables have registers that the program does not use.
Shape shape_of(const rules::Program& program, const std::vector<Start>& starts, Budget& budget);

/// A start that is a list of parts may have none. There is some part wherever a state is in hand.
enum class Parts : std::uint8_t { some, maybe_none };

/// What is known of the givens, constants and starts, with the shape's presumptions.
proofs::Facts facts_of_inputs(const rules::Program& program, const std::vector<Start>& starts,
                              const Shape& shape, Budget& budget, Parts parts = Parts::some);

}  // namespace outplay::solutions
