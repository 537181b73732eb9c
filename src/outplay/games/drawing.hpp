#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "outplay/core/integer.hpp"
#include "outplay/core/wording.hpp"

namespace outplay {

/// Cells `first` below `end` under their indices, wrapped; of a long row, only both ends.
template <class Cell>
std::vector<std::string> draw_row(std::uint64_t first, std::uint64_t end, const Cell& cell) {
  constexpr std::uint64_t each_end = 60;
  if (first == end) return {"  (empty)"};
  std::vector<std::string> lines(2);
  for (std::uint64_t i = first; i < end; ++i) {
    const bool gap = i == first + each_end && end - i > each_end;
    const std::string index = gap ? "..." : std::to_string(i);
    const std::string text = gap ? "..." : std::string(cell(i));
    const std::size_t width = std::max(index.size(), text.size()) + 2;
    if (lines.back().size() + width > 80) lines.resize(lines.size() + 3);
    lines[lines.size() - 2] += fmt::format("{:>{}}", index, width);
    lines.back() += fmt::format("{:>{}}", text, width);
    if (gap) i = end - each_end - 1;
  }
  return lines;
}

/// One heap a line, with its index and, if they are few, its stones.
inline std::vector<std::string> draw_heaps(const std::vector<Integer>& heaps) {
  if (heaps.size() > 20)
    return draw_row(0, heaps.size(), [&](std::uint64_t i) { return heaps[i].brief(); });
  std::vector<std::string> lines(heaps.size());
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    const bool few = heaps[i] > 0 && heaps[i] <= 50;
    lines[i] = fmt::format("  heap {}: {:>2}{}", i, heaps[i].brief(),
                           few ? "  " + std::string(heaps[i].at_most(50), 'o') : "");
  }
  return lines;
}

}  // namespace outplay
