#include "outplay/games/boards/staircases.hpp"

#include <algorithm>

namespace outplay {

Staircases::Staircases(Rows outline, Budget& budget)
    : outline_(std::move(outline)), before_(outline_.size()), claim_(budget) {
  const std::size_t height = outline_.size();
  for (std::size_t row = height; row-- > 0;) {
    before_[row] = {0};
    for (std::uint32_t length = 0; length <= outline_[row]; ++length) {
      const std::uint64_t below =
          row + 1 == height ? 1 : before_[row + 1][std::min(length, outline_[row + 1]) + 1];
      before_[row].push_back(std::min(before_[row].back() + below, std::uint64_t{1} << 56));
    }
  }
  const std::uint64_t count = before_[0].back();
  claim_.grow(count * sizeof values_[0]);
  values_.reserve(static_cast<std::size_t>(count));
  values_.push_back(0);
  Rows rows(height);
  std::vector<std::uint64_t> seen(1025);
  for (std::uint64_t number = 1; number < count; ++number) {
    std::size_t last = height - 1;
    while (rows[last] == std::min(outline_[last], last == 0 ? UINT32_MAX : rows[last - 1]))
      rows[last--] = 0;
    ++rows[last];
    std::size_t depth = last + 1;
    for (std::uint32_t column = 0; column < rows[0]; ++column) {
      while (rows[depth - 1] <= column) --depth;
      std::uint64_t option = number;
      for (std::size_t row = depth; row-- > (column == 0 ? 1 : 0);) {
        option -= before_[row][rows[row]] - before_[row][column];
        seen[values_[option]] = number;
      }
    }
    std::uint16_t mex = 0;
    while (seen[mex] == number) ++mex;
    values_.push_back(mex);
    budget.progress() = {"position", number, count};
    budget.spend(height * rows[0] / 2);
  }
}

bool Staircases::holds(const Rows& rows) const {
  return rows.size() <= outline_.size() &&
         std::equal(rows.begin(), rows.end(), outline_.begin(), std::less_equal());
}

std::uint32_t Staircases::value(const Rows& rows) const {
  std::uint64_t number = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) number += before_[row][rows[row]];
  return values_[number];
}

}  // namespace outplay
