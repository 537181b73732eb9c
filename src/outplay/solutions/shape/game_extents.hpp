#pragma once

// The sizes from which the cost of each way to solve a game is made.

#include "outplay/solutions/shape/box.hpp"
#include "outplay/solutions/shape/extents.hpp"

namespace outplay::solutions::costing {

struct GameExtents {
  std::vector<Symbol> symbols;
  Growth preparation;  ///< The work that is done once.
  Growth work;         ///< At one position.
  Growth moves;        ///< From one position; each part counts.
  Growth state;        ///< The memory for one position.
  Growth cells;        ///< Of the box.
  Growth row;          ///< The cells for one value of a table's outermost variable.
  Growth depth;        ///< The moves in a game.
  Growth lines;        ///< The positions in the game's tree.
};

GameExtents extents_of(const rules::Program& program, const std::vector<Start>& starts,
                       const Shape& shape, Budget& budget);

/// Of a formula's input, which has that type there.
Extent extent_of(Meter& meter, const InputSpec& input, Type type);

}  // namespace outplay::solutions::costing
