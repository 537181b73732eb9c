#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "outplay/heaps/octal_rules.hpp"
#include "outplay/heaps/value_list.hpp"

namespace outplay {

/// Nim values of an octal game whose values have no useful pattern. For each heap it marks the
/// values of the first splits, and then looks through the rest for each unmarked value in turn, a
/// vector at a time, until one is not there.
class DenseSolver {
 public:
  explicit DenseSolver(const OctalRules& rules) : rules_(rules) {}

  /// Appends values until there are `size`, or until the next does not fit 16 bits. `span` is a
  /// power of two above every value, and is kept so.
  void extend(ValueList& list, std::uint64_t size, unsigned threads, std::uint32_t& span);

 private:
  /// A thread takes so many heaps at a time. They share the marks of their splits' totals.
  static constexpr std::size_t block = 16;

  struct alignas(64) Worker {
    std::array<std::vector<std::uint8_t>, block> seen;
    std::array<std::uint32_t, block> guesses{};
    std::vector<std::uint8_t> of_total;
    std::uint64_t marks = 256;  ///< How many splits to mark; tuned as it goes.
    std::uint64_t marked_to = 0;
    std::uint64_t searches = 0;
  };

  void mark_far(Worker& worker, const std::uint16_t* values, std::uint64_t first, std::size_t count,
                std::uint64_t near) const;
  void mark_takes(std::uint8_t* seen, const std::uint16_t* values, std::uint64_t heap,
                  std::uint64_t from) const;
  std::uint32_t first_absent(Worker& worker, const std::uint8_t* seen, const std::uint16_t* values,
                             std::uint64_t heap, std::uint32_t from, std::uint32_t span) const;

  const OctalRules& rules_;
  std::vector<Worker> workers_;
};

}  // namespace outplay
