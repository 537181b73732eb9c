#include "outplay/theory/heaps/split_scan.hpp"

#include <set>

#include "support.hpp"

namespace outplay {
namespace {

std::set<std::uint32_t> values_of_splits(const HeapRules& rules,
                                         const std::vector<std::uint16_t>& values, std::size_t heap,
                                         std::size_t parts_below) {
  std::set<std::uint32_t> all;
  for (const std::size_t take : rules.to_two) {
    for (std::size_t a = 1; a < parts_below && (2 * a) + take + (rules.unequal ? 1 : 0) <= heap;
         ++a)
      all.insert(values[a] ^ values[heap - take - a]);
  }
  return all;
}

// No game within a test's reach has values of 13 bits, so these are drawn at random.
TEST(SplitScans, FindTheLeastValueThatNoSplitHas) {
  constexpr std::size_t from = 100;
  std::mt19937 random(1);
  for (unsigned trial = 0; trial < 32; ++trial) {
    const std::uint32_t span = 2U << (trial % 16);
    const HeapRules rules{.to_two = {trial % 3, 3 + static_cast<std::uint32_t>(random() % 9000)},
                          .unequal = trial % 5 == 0};
    // Few values, so that many splits have a small one; and some that differ only in a high bit.
    std::vector<std::uint16_t> values(300 + (random() % 9000));
    for (std::uint16_t& value : values) {
      const auto high = static_cast<std::uint32_t>(random() % 2 == 0 ? random() : 0);
      value = static_cast<std::uint16_t>((high | (random() % (1 + (random() % 200)))) % span);
    }
    const OctalRules octal(rules);
    SplitScan scan(octal);
    scan.load(values, values.size());
    const std::size_t first = values.size() - 5;
    std::vector<std::set<std::uint32_t>> near;
    std::vector<std::uint32_t> least;
    for (std::size_t heap = first; heap < values.size(); ++heap) {
      near.push_back(values_of_splits(rules, values, heap, from));
      const std::set<std::uint32_t> all = values_of_splits(rules, values, heap, heap);
      least.push_back(0);
      while (all.contains(least.back())) ++least.back();
    }
    on_every_target([&] {
      std::vector seen(least.size(), std::vector<std::uint8_t>(span + 1));
      std::vector<SplitScan::Hunt> hunts;
      for (std::size_t i = 0; i < least.size(); ++i) {
        for (const std::uint32_t value : near[i]) seen[i][value] = 1;
        hunts.push_back({first + i, seen[i].data()});
      }
      scan.run(hunts, from, span);
      for (std::size_t i = 0; i < least.size(); ++i) EXPECT_EQ(hunts[i].least, least[i]) << trial;
    });
  }
}

}  // namespace
}  // namespace outplay
