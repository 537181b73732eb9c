#pragma once

// How moves on heaps are written. "3" takes 3. "1:3" takes 3 from heap 1 of several. "3=2+4" takes
// 3, and leaves 2 and 4.

#include <string>

#include "outplay/theory/heaps/sum_play.hpp"

namespace outplay {

/// "1:", or nothing if `count` is 1.
std::string heap_prefix(std::size_t heap, std::size_t count);
std::string heap_move_text(const HeapMove& move);
std::string describe_heap_move(const SumMove& turn, std::size_t count);
SumMove parse_heap_move(const HeapRules& rules, std::span<const Integer> heaps,
                        std::string_view text);

}  // namespace outplay
