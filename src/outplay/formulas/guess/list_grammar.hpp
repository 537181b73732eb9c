#pragma once

// The grammar of lists: where they come from, what makes one of another, and what makes a number of
// one. Each pattern takes time n log n at most, but for the source that counts inversions.

#include <span>

#include "outplay/formulas/guess/vocabulary.hpp"
#include "outplay/text/named_values.hpp"

namespace outplay::formulas {

using Item = std::int64_t;
using Items = std::span<const Item>;

/// A list of numbers that the inputs hold, or that the rules suggest.
struct Source {
  TermPtr term;
  int cost = 0;
  /// It reads digits or factors, of which small numbers have too few to rule out an accident.
  bool needs_large_numbers = false;
};
std::vector<Source> sources_of(const std::vector<Field>& inputs, const Hints& hints);

/// What an operation takes beside the list `a`.
enum class Operand : std::uint8_t {
  none,
  element,    ///< `c` is something to compare items with.
  modulus,    ///< `c` is above 0.
  length,     ///< `c` is at least 0.
  constant,   ///< The same, and it stands in the pattern as `{}`.
  same_size,  ///< `b` is a list that is as long.
  any_list,
};

/// The numbers of that kind that the inputs and the rules suggest.
std::vector<Source> operands_of(Operand kind, const std::vector<Field>& inputs, const Hints& hints);

struct ListOperation {
  struct Arguments {
    Items a;
    Items b;
    Item c = 0;
  };

  /// `fused` merges the loops that are spelt `for x in a` and `for x, y in zip(a, b)`.
  std::string_view pattern;
  int cost;
  Operand operand;
  /// Appends what the pattern gives, but faster than the machine does.
  void (*apply)(const Arguments& it, std::vector<Item>& out);
  bool is_usual = false;  ///< Where not all can be tried, it comes first.
};
std::span<const ListOperation> list_operations();

struct Fold {
  std::string_view pattern;
  int cost;
  bool needs_items;
  Item (*apply)(Items a);
  bool is_sum = false;
};
std::span<const Fold> folds();

}  // namespace outplay::formulas
