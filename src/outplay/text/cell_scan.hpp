#pragma once

#include <cstddef>
#include <string_view>

#include "outplay/text/board.hpp"

namespace outplay {

/// Appends the cells that start `text` to the board, 64 at a time, and says how many there were.
std::size_t scan_cells(std::string_view text, Alphabet alphabet, Board& board);

}  // namespace outplay
