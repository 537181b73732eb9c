#pragma once

// The words of which guesses are made. A word's cost is about its length as a person would count
// it.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "outplay/language/front/term_builders.hpp"

namespace outplay::formulas {

using rules::Fn;
using rules::numeral;
using rules::Relation;
using rules::TermPtr;
using rules::truth;

/// Guesses are made from this many positions at a time. If there are fewer, they repeat.
constexpr std::size_t sample_size = 512;
/// A term's value at each of them.
using Column = std::array<std::int32_t, sample_size>;

constexpr bool fits_a_column(std::int64_t n) { return n > -(1 << 30) && n < 1 << 30; }

/// With more letters than this, those that the rules name are a class, such as the vowels.
constexpr std::size_t most_separate_letters = 4;

/// What the rules suggest.
struct Hints {
  std::vector<std::int64_t> constants;
  std::u32string alphabet;
  std::vector<std::u32string> words;
  bool avoids_bits = false;
  std::vector<std::string> graphs;  ///< The inputs that are lists of edges.
  /// What the rules compute from the inputs: see mining.hpp.
  std::vector<TermPtr> numbers;
  std::vector<TermPtr> lists;

  bool is_graph(const Field& input) const;
  bool names(std::int64_t n) const;
  bool allows(const rules::Term& word) const;
};

/// Can it stand as it is between quotes?
constexpr bool is_plain_letter(char32_t code) {
  return code >= ' ' && code <= '~' && code != '"' && code != '\\';
}

/// An integer that is computed from the inputs, and is no fold of a list.
struct Feature {
  TermPtr term;
  int cost = 1;
  bool is_linear = false;
};

/// By cost.
std::vector<Feature> features_of(const std::vector<Field>& inputs, const Hints& hints);

/// A function of one or two integers. The second is another term, or else `constant`.
struct Operation {
  using Function = bool (*)(const Column& a, const Column& b, Column& out);

  std::string pattern;  ///< In the rule language, of `a` and `b`.
  int cost = 1;
  /// The same values, but faster than the machine gives them. Null for a call of `builtin`.
  Function shortcut = nullptr;
  bool is_linear = false;
  bool commutes = false;
  std::int32_t constant = 0;
  const rules::Builtin* builtin = nullptr;

  /// False if it fails or grows too large.
  bool apply(const Column& a, const Column& b, Column& out) const;
  TermPtr term(const TermPtr& a, const TermPtr& b) const;
};

std::vector<Operation> unary_operations(const Hints& hints);
std::vector<Operation> binary_operations(const Hints& hints);

}  // namespace outplay::formulas
