#pragma once

#include <cstddef>
#include <string_view>

#include "outplay/text/board.hpp"

namespace outplay {

/// Appends the cells that start `text` to the board, 64 at a time, and says how many there were.
std::size_t scan_cells(std::string_view text, Alphabet alphabet, Board& board);

/// Writes where a byte occurs in the first `blocks` times 64 bytes, and says how often. `places`
/// has room for all of those bytes, and 8 more.
std::size_t find_bytes(const char* text, std::size_t blocks, char wanted, std::uint16_t* places);

}  // namespace outplay
