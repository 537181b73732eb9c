#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "outplay/theory/heaps/octal_rules.hpp"

namespace outplay {

/// A division of values into rare and common (Berlekamp, Conway and Guy's sparse space) such that a
/// split has a common value exactly when one of its parts is rare and the other common. A value is
/// common if an odd number of the mask's bits are set; in some games the heap's parity counts as
/// one more bit.
///
/// Dropping the mask's lowest bit from a value gives its code. Codes keep both XOR and order, and a
/// code and a kind give back the value.
class SparseSpace {
 public:
  SparseSpace() = default;
  /// The space that makes the fewest heaps rare. `span` is a power of two above every value.
  static SparseSpace best_for(std::span<const std::uint16_t> values, std::uint32_t span,
                              const OctalRules& rules);

  bool operator==(const SparseSpace&) const = default;

  bool is_common(std::uint32_t value, std::uint64_t heap) const {
    return ((__builtin_parity(value & mask_) ^ ((heap + phase_) & by_parity_)) & 1) != 0;
  }
  std::uint32_t code(std::uint32_t value) const {
    return ((value >> 1) & ~below_) | (value & below_);
  }
  std::uint32_t value(std::uint32_t code, std::uint64_t heap, bool common) const {
    const std::uint32_t value = ((code & ~below_) << 1) | (code & below_);
    return is_common(value, heap) == common ? value : value + below_ + 1;
  }

 private:
  SparseSpace(std::uint32_t mask, std::uint32_t by_parity, std::uint32_t phase)
      : mask_(mask), below_((mask & -mask) - 1), by_parity_(by_parity), phase_(phase) {}

  std::uint32_t mask_ = 1;
  std::uint32_t below_ = 0;  ///< The bits below the mask's lowest.
  std::uint32_t by_parity_ = 0;
  std::uint32_t phase_ = 0;  ///< The parity of the takes that split.
};

}  // namespace outplay
