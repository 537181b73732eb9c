#pragma once

// Texts and grids that have no brackets: which words are rows, cells, titles or sizes.

#include "outplay/text/named_values.hpp"
#include "outplay/text/tree.hpp"

namespace outplay::pasted {

/// A text that is the only input may be wrapped over lines, below a title or its length.
Datum wrapped_text(const Tree& tree, std::span<const Datum> words);

/// The rows of a grid, from the words of each line. It makes rows of `ab/cd`, and of single cells
/// on lines. A line of sizes is dropped if the grid `may_have_sizes`.
std::vector<Datum> grid_of(const Tree& tree, std::span<const Datum> lines, bool may_have_sizes);

}  // namespace outplay::pasted
