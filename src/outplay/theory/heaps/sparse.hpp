#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "outplay/theory/heaps/sparse_plan.hpp"
#include "outplay/theory/heaps/value_list.hpp"

namespace outplay {

/// Nim values of an octal game in which few heaps have rare values.
///
/// 1. Guess. A common value is an option only through a rare part, so the rare heaps alone give
/// each
///    heap's least common value that is no option. That is its value, unless it is rare.
/// 2. Verify. For every rare value below the guess, find a move that has it. Nothing is assumed:
/// the
///    first heap that lacks one ends the run, and what was guessed after it is dropped.
///
/// Threads take blocks of heaps in relay. Only the rare heaps with near partners are serial.
class SparseSolver {
 public:
  SparseSolver(const OctalRules& rules, SparsePlan& plan) : rules_(rules), plan_(plan) {}

  /// Appends values until there are `size`, or until a guess fails. The plan must be built.
  void extend(ValueList& list, std::uint64_t size, unsigned threads);

 private:
  /// A split that had some rare value. In a game that is nearly periodic, it soon has it again.
  struct Witness {
    std::uint32_t part = 0;
    std::uint32_t take = 0;
  };
  struct alignas(64) Worker {
    std::vector<std::uint8_t> seen;
    std::vector<std::uint16_t> codes;
    std::vector<std::array<Witness, 8>> witnesses;  ///< By code; the latest first.
    std::uint64_t failed_at = 0;
  };

  void pull_far(std::uint64_t heap, std::uint8_t* seen) const;
  /// Returns the first heap that outgrew the planes, if any did.
  std::uint64_t guess_strip(std::uint64_t heap, std::uint8_t* seen, std::uint16_t* codes) const;
  void see_value(std::uint32_t value, std::uint64_t heap, std::uint8_t* seen) const;
  /// Returns the first heap below `limit` whose guess is wrong, or else `limit`.
  std::uint64_t verify_strip(Worker& worker, std::uint64_t heap, const std::uint16_t* codes,
                             std::uint64_t limit) const;
  bool has_rare_option(Worker& worker, std::uint64_t heap, std::uint32_t code) const;

  const OctalRules& rules_;
  SparsePlan& plan_;
  std::uint16_t* values_ = nullptr;
  std::vector<Worker> workers_;
};

}  // namespace outplay
