#pragma once

// Linear inequalities over the integers, by Fourier–Motzkin elimination.

#include <optional>
#include <vector>

#include "outplay/core/budget.hpp"
#include "outplay/core/integer.hpp"

namespace outplay::proofs::reasoning {

/// Requires a divisor above 0.
inline Int128 floor_of(Int128 n, Int128 divisor) {
  if (divisor == 1) return n;
  return (n / divisor) - (n % divisor < 0 ? 1 : 0);
}

inline std::uint64_t mixed(std::uint64_t hash, std::int64_t more) {
  constexpr std::uint64_t odd_golden_ratio = 0x9E3779B97F4A7C15;
  constexpr int half = 32;
  hash = (hash + static_cast<std::uint64_t>(more)) * odd_golden_ratio;
  return hash ^ (hash >> half);
}

/// A bit for each case split that something rests on.
using Reasons = std::uint64_t;

struct Multiple {
  std::uint32_t unknown;
  std::int64_t factor;

  bool operator==(const Multiple&) const = default;
};

/// The multiples and the constant add up to at least 0.
struct Inequality {
  std::vector<Multiple> multiples;  ///< In the order of their unknowns.
  Int128 constant = 0;
  Reasons reasons = 0;
};

/// What an unknown that should be high is given if nothing bounds it.
constexpr std::int64_t boundless = std::int64_t{1} << 62;

struct Elimination {
  /// If no integers satisfy the inequalities: the reasons of those that show it.
  std::optional<Reasons> conflict;
  /// Otherwise, values near 0 that are likely to. They only guide a search.
  std::vector<Int128> values;
};

Elimination eliminate(const std::vector<Inequality>& inequalities, std::size_t unknowns,
                      std::optional<std::uint32_t> raised, Budget& budget);

}  // namespace outplay::proofs::reasoning
