#pragma once

#include <random>
#include <vector>

#include "outplay/games/drawing.hpp"
#include "outplay/games/search_method.hpp"
#include "outplay/text/integer_list.hpp"

namespace outplay {

/// How a position that is a list of heaps is read, written and drawn.
struct NumberList : LastMoveRule {
  using Position = std::vector<Integer>;

  static Position read(const Reading& reading) { return read_natural_list(reading, "heap"); }
  static auto write(const Position& heaps, std::uint64_t most) { return write_list(heaps, most); }
  static std::uint64_t shortest_text(const Position& heaps) { return (2 * heaps.size()) - 1; }
  static std::string preview(const Position& heaps) { return preview_list(heaps, "heap"); }
  static auto draw(const Position& heaps) { return draw_heaps(heaps); }

  /// `count` heaps that sum to `size`.
  static std::string sample_of(std::size_t count, std::uint64_t size, std::mt19937_64& random) {
    Position heaps;
    while (heaps.size() + 1 < count) {
      heaps.emplace_back(random() % (size + 1));
      size -= heaps.back().small();
    }
    heaps.emplace_back(size);
    return write(heaps, UINT64_MAX).value_or("");
  }
  static Cost search_cost(bool with_memo) {
    if (!with_memo) return {"exponential in the number of stones", "one position for each move"};
    return {"one step for each move of each set of heaps that can arise",
            "one entry for each such set"};
  }
};

}  // namespace outplay
