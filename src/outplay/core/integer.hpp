#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>

namespace outplay {

__extension__ using Int128 = __int128;

/// An exact integer of any size. One that fits 64 bits is stored inline and costs about as much as
/// a checked machine word; a larger one shares an immutable `cpp_int`, so copies are always cheap.
class Integer {
 public:
  Integer() = default;
  template <class T, std::enable_if_t<std::is_integral_v<T> && sizeof(T) <= 8, int> = 0>
  Integer(T value) : small_(static_cast<std::int64_t>(value)) {
    if constexpr (std::is_unsigned_v<T> && sizeof(T) == 8) {
      if (small_ < 0) *this = from_wide(value);
    }
  }
  static Integer from_wide(Int128 value);
  /// `digits` holds decimal digits and nothing else.
  static Integer from_digits(std::string_view digits);

  bool is_small() const { return big_ == nullptr; }
  /// The value. Requires `is_small()`.
  std::int64_t small() const { return small_; }
  /// The value, or `most` if that is less. Requires a value of 0 or more.
  std::uint64_t at_most(std::uint64_t most) const {
    const auto value = static_cast<std::uint64_t>(small_);
    return is_small() && value < most ? value : most;
  }
  /// How many bits the magnitude has; 0 for zero.
  std::uint64_t bit_length() const;
  /// One bit of the magnitude.
  bool bit(std::uint64_t index) const;
  /// The bytes held outside this object.
  std::uint64_t footprint() const { return is_small() ? 0 : 64 + (bit_length() / 8); }

  std::string to_string() const;
  /// Like `to_string`, but a long number loses its middle: "1000000000…0007 (101 digits)".
  std::string brief() const;

  Integer pow(std::uint32_t exponent) const;
  /// The square root, rounded down. Requires a value of 0 or more.
  Integer isqrt() const;

  friend Integer operator+(const Integer& a, const Integer& b) {
    std::int64_t sum = 0;
    if (both_small(a, b) && !__builtin_add_overflow(a.small_, b.small_, &sum)) return sum;
    return apply('+', a, b);
  }
  friend Integer operator-(const Integer& a, const Integer& b) {
    std::int64_t rest = 0;
    if (both_small(a, b) && !__builtin_sub_overflow(a.small_, b.small_, &rest)) return rest;
    return apply('-', a, b);
  }
  friend Integer operator*(const Integer& a, const Integer& b) {
    std::int64_t product = 0;
    if (both_small(a, b) && !__builtin_mul_overflow(a.small_, b.small_, &product)) return product;
    return apply('*', a, b);
  }
  /// Division rounds toward zero, as for built-in integers.
  friend Integer operator/(const Integer& a, const Integer& b) {
    return both_small(a, b) && b.small_ > 0 ? Integer(a.small_ / b.small_) : apply('/', a, b);
  }
  friend Integer operator%(const Integer& a, const Integer& b) {
    return both_small(a, b) && b.small_ > 0 ? Integer(a.small_ % b.small_) : apply('%', a, b);
  }
  friend Integer operator^(const Integer& a, const Integer& b) {
    return both_small(a, b) ? Integer(a.small_ ^ b.small_) : apply('^', a, b);
  }
  friend Integer operator<<(const Integer& a, std::uint64_t bits) { return apply('<', a, bits); }
  friend Integer operator>>(const Integer& a, std::uint64_t bits) { return apply('>', a, bits); }
  Integer operator-() const { return Integer() - *this; }
  Integer& operator+=(const Integer& other) { return *this = *this + other; }
  Integer& operator-=(const Integer& other) { return *this = *this - other; }
  Integer& operator^=(const Integer& other) { return *this = *this ^ other; }

  friend bool operator==(const Integer& a, const Integer& b) {
    return both_small(a, b) ? a.small_ == b.small_ : compare(a, b) == 0;
  }
  friend std::strong_ordering operator<=>(const Integer& a, const Integer& b) {
    return both_small(a, b) ? a.small_ <=> b.small_ : compare(a, b) <=> 0;
  }
  friend std::size_t hash_value(const Integer& n) { return static_cast<std::size_t>(n.small_); }

 private:
  struct Big;

  static bool both_small(const Integer& a, const Integer& b) { return !a.big_ && !b.big_; }
  static Integer apply(char operation, const Integer& a, const Integer& b);
  static int compare(const Integer& a, const Integer& b);

  std::int64_t small_ = 0;          ///< The value, or the low bits of a big one.
  std::shared_ptr<const Big> big_;  ///< Set exactly when the value does not fit 64 bits.
};

}  // namespace outplay
