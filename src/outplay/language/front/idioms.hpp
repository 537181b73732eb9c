#pragma once

// What the checker spells out in several terms, read back as the one thing that was written.

#include <optional>

#include "outplay/language/front/term.hpp"

namespace outplay::rules {

/// Each is followed by its opposite.
enum class Relation : std::uint8_t { equal, unequal, less, at_least, greater, at_most, in, not_in };

constexpr Relation opposite(Relation relation) {
  return static_cast<Relation>(static_cast<unsigned>(relation) ^ 1U);
}
std::string symbol_of(Relation relation);

/// Of numbers, lists or texts. Two characters are in `Notation::character`.
struct Comparison {
  TermPtr left;
  Relation relation;
  TermPtr right;
};
std::optional<Comparison> as_comparison(const Term& term);

/// `list[first:end:step]`, with null for what is left out.
struct Slice {
  TermPtr list;
  TermPtr first;
  TermPtr end;
  TermPtr step;
};
std::optional<Slice> as_slice(const Term& term);

/// An index or a bound of a slice: below 0 if it counts from the end.
TermPtr as_written(TermPtr index);

/// `range(first, end)`
struct Range {
  TermPtr first;
  TermPtr end;
};
std::optional<Range> as_range(const Term& term);
/// Requires a `Step::range`.
Range range_of(const Step& loop);
/// Is it `for i in range(len(list))`?
bool runs_over_indices(const Step& loop, Register list);

/// The items of `[a, b]` or `{a, b}`, as they are written.
std::optional<std::vector<TermPtr>> written_items(const Term& term);

/// `all(test for ...)`
struct ForAll {
  const std::vector<Step>& steps;
  TermPtr test;
};
std::optional<ForAll> as_for_all(const Term& term);

}  // namespace outplay::rules
