#pragma once

// Upper bounds such as 3n² + n·2^m, which are written in O notation, and reckoned at given limits.

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace outplay::solutions::costing {

/// It stops at its largest value, in place of wrapping.
using Amount = std::uint64_t;
constexpr Amount countless = UINT64_MAX;

/// A size of the input.
struct Symbol {
  std::string meaning;  ///< "len(row)"
  /// An input's own name; or empty, and it is given a letter.
  std::string name;
  std::optional<Amount> limit;
  bool is_length = false;
};

class Growth {
 public:
  Growth() = default;
  explicit Growth(Amount constant);
  /// The index of a `Symbol`.
  static Growth of_symbol(std::size_t symbol);
  static Growth unknown();

  bool is_known() const { return is_known_; }
  std::optional<Amount> constant() const;
  /// Is it O of the other?
  bool is_within(const Growth& other) const;

  friend Growth operator+(Growth a, const Growth& b);
  friend Growth operator*(const Growth& a, const Growth& b);
  Growth& operator+=(const Growth& other) { return *this = *this + other; }
  /// The larger factor of each product that either has.
  static Growth larger(Growth a, const Growth& b);
  static Growth smaller(const Growth& a, const Growth& b);
  Growth root() const;
  Growth logarithm() const;
  /// `base` to the power of this. Unknown unless this is linear.
  Growth as_exponent(Amount base) const;

  /// A symbol that has no limit counts as 1.
  Amount at_limits(const std::vector<Symbol>& symbols) const;
  bool has_limits(const std::vector<Symbol>& symbols) const;
  /// Those that `written` shows.
  std::vector<std::size_t> symbols() const;
  /// "O(n²)". Requires that it is known, and that those symbols have names.
  std::string written(const std::vector<Symbol>& symbols) const;

 private:
  /// base^n · √n^halves · (log n)^logs, which grow in this order of importance.
  struct Factor {
    Amount base = 1;
    int halves = 0;
    int logs = 0;

    auto operator<=>(const Factor&) const = default;
  };
  using Product = std::map<std::size_t, Factor>;

  static bool is_below(const Product& a, const Product& b);
  static std::string written(const Product& product, const std::vector<Symbol>& symbols);
  std::vector<Product> leading() const;

  std::map<Product, Amount> terms_;
  bool is_known_ = true;
};

}  // namespace outplay::solutions::costing
