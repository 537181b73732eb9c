#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "outplay/theory/heaps/octal_rules.hpp"
#include "outplay/theory/heaps/split_scan.hpp"
#include "outplay/theory/heaps/value_list.hpp"

namespace outplay {

/// Nim values of an octal game whose values have no useful pattern. For each heap it marks the
/// values of a sample of the splits, and then looks through the rest for the unmarked values, until
/// the least of them is not there.
class DenseSolver {
 public:
  explicit DenseSolver(const OctalRules& rules) : rules_(rules), scan_(rules) {}

  /// Appends values until there are `size`, or until the next does not fit 16 bits. `span` is a
  /// power of two above every value, and is kept so.
  void extend(ValueList& list, std::uint64_t size, unsigned threads, std::uint32_t& span);
  std::uint64_t footprint() const { return scan_.footprint(); }

 private:
  /// A thread takes so many heaps at a time. They share the marks of their splits' totals.
  static constexpr std::size_t block = SplitScan::most_hunts;
  /// So many neighbouring splits are marked together.
  static constexpr std::uint64_t run = 256;

  struct alignas(64) Worker {
    std::array<std::vector<std::uint8_t>, block> seen;
    std::array<SplitScan::Hunt, block> hunts;
    std::vector<std::uint8_t> of_total;
    std::uint64_t marks = run;  ///< How many splits to mark; tuned as it goes.
  };

  void mark_far(Worker& worker, const std::uint16_t* values, std::uint64_t first, std::size_t count,
                std::uint64_t near) const;
  void guess(Worker& worker, std::uint64_t first, std::size_t count, std::uint64_t near,
             std::uint32_t span) const;
  void mark_sample(const Worker& worker, const std::uint16_t* values, std::uint64_t total,
                   std::uint64_t near, std::uint8_t* seen) const;
  void mark_takes(std::uint8_t* seen, const std::uint16_t* values, std::uint64_t heap,
                  std::uint64_t from) const;
  std::uint32_t first_absent(const std::uint8_t* seen, const std::uint16_t* values,
                             std::uint64_t heap, std::uint32_t from, std::uint32_t span) const;

  const OctalRules& rules_;
  SplitScan scan_;
  std::vector<Worker> workers_;
};

}  // namespace outplay
