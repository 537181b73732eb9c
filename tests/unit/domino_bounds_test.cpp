// Domineering's bounds against the truth, from a recursion that knows only the rules.

#include <gtest/gtest.h>

#include <optional>
#include <random>
#include <unordered_map>

#include "outplay/games/boards/domineering_bounds.hpp"

namespace outplay {
namespace {

/// How many more moves Across makes than Down, if both play while they can. Rows are 8 bits apart.
class TrueLead {
 public:
  int of(std::uint64_t free, bool across_starts) {
    const auto known = leads_[across_starts ? 1 : 0].find(free);
    if (known != leads_[across_starts ? 1 : 0].end()) return known->second;
    const std::uint64_t domino = across_starts ? 3 : 0x101;
    std::optional<int> best;
    for (int cell = 0; cell < 55; ++cell) {
      if ((free & (domino << cell)) != domino << cell) continue;
      const int lead = of(free ^ (domino << cell), !across_starts) + (across_starts ? 1 : -1);
      best = !best ? lead : across_starts ? std::max(*best, lead) : std::min(*best, lead);
    }
    const bool other_moves = (free & (free >> (across_starts ? 8 : 1))) != 0;
    if (!best) best = other_moves ? of(free, !across_starts) : 0;
    return leads_[across_starts ? 1 : 0][free] = *best;
  }

 private:
  std::array<std::unordered_map<std::uint64_t, int>, 2> leads_;
};

TEST(DominoBounds, NeverClaimMoreThanBestPlayGives) {
  const Lanes<std::uint64_t> lanes(8);
  TrueLead truth;
  int tight = 0;
  const auto check = [&](std::uint64_t free) {
    const int others = count_bits(lanes.most_moves(lanes.turned_cells(free, 8)));
    for (const bool starts : {false, true}) {
      const int claimed = DominoAreas(lanes, free, others).lead(starts);
      ASSERT_LE(claimed, truth.of(free, starts)) << std::hex << free << ' ' << starts;
      tight += claimed == truth.of(free, starts) ? 1 : 0;
    }
  };
  for (std::uint64_t cells = 0; cells < 1 << 16; ++cells)
    check((cells & 0xF) | ((cells & 0xF0) << 4) | ((cells & 0xF00) << 8) |
          ((cells & 0xF000) << 12));
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 100; ++trial) {
    std::uint64_t free = random();
    free &= random();
    free = (free | random()) & 0x3F3F3F3F3F3F;
    if (count_bits(free) <= 21) check(free);
  }
  EXPECT_GT(tight, 90'000);
}

}  // namespace
}  // namespace outplay
