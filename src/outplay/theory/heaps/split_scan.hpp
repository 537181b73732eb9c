#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "outplay/theory/heaps/kernels.hpp"
#include "outplay/theory/heaps/octal_rules.hpp"

namespace outplay {

/// Finds the least value that no split of a heap has, for a block of heaps together.
///
/// It goes round and round the splits, and looks for a heap's eight least unmarked values at once.
/// One that is found gives its place to the next. The answer is the first to last a whole round.
class SplitScan {
 public:
  static constexpr std::size_t most_hunts = 16;
  struct Hunt {
    std::uint64_t heap = 0;
    std::uint8_t* seen = nullptr;  ///< Gets the values that are found. `seen[span]` is 0.
    std::uint32_t least = 0;       ///< The answer.
    std::uint32_t next = 0;        ///< Every unmarked value below this is wanted.
    kernels::Wanted wanted{};
    std::array<std::uint32_t, 8> values{};  ///< By bit of `wanted`.
    std::array<std::uint32_t, 8> since{};   ///< The turn at which each came.
  };

  explicit SplitScan(const OctalRules& rules) : rules_(rules) {}

  /// Takes in these first values, and makes room for `size`.
  void load(std::span<const std::uint16_t> values, std::uint64_t size);
  void set(std::uint64_t heap, std::uint16_t value);
  std::uint64_t footprint() const { return 4 * forwards_[0].capacity(); }

  /// Requires that the splits whose smaller part is below `from` are marked. It may read the last
  /// `kernels::pair_step` of those too. `span` is a power of two above every value. Returns how
  /// many values it found on the way.
  std::uint64_t run(std::span<Hunt> hunts, std::uint64_t from, std::uint32_t span) const;

 private:
  std::uint8_t find(const Hunt& hunt, std::uint64_t first, std::uint64_t end,
                    std::uint32_t span) const;

  const OctalRules& rules_;
  /// The values' low bytes and high bytes.
  std::array<std::vector<std::uint8_t>, 2> forwards_;
  std::array<std::vector<std::uint8_t>, 2> backwards_;
  std::uint64_t loaded_ = 0;
};

}  // namespace outplay
