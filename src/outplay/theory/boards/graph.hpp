#pragma once

#include "outplay/theory/boards/diagram.hpp"

namespace outplay {

/// Vertices that stand for the cells of a diagram of one row.
struct Graph {
  std::vector<std::uint64_t> names;  ///< In order.
  std::vector<Cells<widest_cells>> neighbours;

  bool operator==(const Graph&) const = default;

  template <std::size_t words>
  Cells<words> near(const Cells<words>& cells) const {
    Cells<words> all;
    cells.all([&](std::size_t cell) {
      all |= neighbours[cell].template resized<words>();
      return true;
    });
    return all;
  }
};

}  // namespace outplay
