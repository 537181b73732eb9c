#pragma once

// The words of which guesses are made. A word's cost is about its length as a person would count
// it.

#include <optional>
#include <string>
#include <vector>

#include "outplay/formulas/guess/phrase.hpp"
#include "outplay/text/named_values.hpp"

namespace outplay::formulas {

/// What the rules suggest.
struct Hints {
  std::vector<std::int64_t> constants;
  std::u32string alphabet;
  std::vector<std::u32string> words;
  bool avoids_bits = false;

  bool allows(std::string_view word) const {
    const auto has = [&](std::string_view piece) {
      return word.find(piece) != std::string_view::npos;
    };
    return !avoids_bits ||
           !(has("bit") || has("xor(") || has("popcount(") || has(" ^ ") || has(" | "));
  }
};

/// An integer that is computed from the inputs.
struct Feature {
  Phrase phrase;
  int cost = 1;
  bool is_linear = false;
  /// A list that must not be empty for it; if one may be, the feature is then 0.
  std::string needs;
};

/// By cost.
std::vector<Feature> features_of(const std::vector<Field>& inputs, const Hints& hints);

/// A function of one or two integers. The second is another term, or else `constant`.
struct Operation {
  using Function = bool (*)(const std::int32_t* a, const std::int32_t* b, std::int32_t* out,
                            std::size_t size);

  /// `{0}` and `{1}` are the operands in brackets where needed; `{2}` and `{3}` are bare.
  std::string_view pattern;
  Phrase::Binding binding;
  int cost;
  Function apply;  ///< False if it fails or grows too large.
  bool is_linear = false;
  bool commutes = false;
  std::int32_t constant = 0;

  Phrase phrase(const Phrase& a, const Phrase& b) const;
};

std::vector<Operation> unary_operations(const Hints& hints);
const std::vector<Operation>& binary_operations();

}  // namespace outplay::formulas
