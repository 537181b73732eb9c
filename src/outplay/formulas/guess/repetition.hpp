#pragma once

// Formulas for what repeats along each integer. They may be long, so they are of use only where
// they can be proved.

#include <functional>
#include <optional>

#include "outplay/core/table.hpp"
#include "outplay/formulas/guess/phrase.hpp"

namespace outplay::formulas {

/// `values` are those of 0, 1, …, and cover the period's start and one period.
Phrase repeating_value(const Phrase& n, const std::vector<std::int64_t>& values, Period period);
/// `holds` are for `low`, `low + 1`, …, and cover the period's start and two periods.
Phrase repeating_test(const Phrase& n, std::int64_t low, const std::vector<bool>& holds,
                      Period period);

struct Axis {
  Phrase name;
  std::int64_t low = 0;
  std::int64_t high = INT64_MAX;
};
using Lookup = std::function<std::int64_t(const std::vector<std::int64_t>& point)>;

/// The ways to slice a box: each order of its axes, and then with one pair of them split along
/// their diagonal.
std::size_t slicings(std::size_t axes);

/// A test that is true where `lookup` is not 0, if every slice repeats in the end. It looks at
/// `horizon` values or more along each axis, and at `most` points in all.
std::optional<Phrase> repeating_slices(const std::vector<Axis>& axes, std::size_t slicing,
                                       const Lookup& lookup, std::size_t horizon, std::size_t most);
/// The same for the values along one axis, from 0.
std::optional<Phrase> repeating_line(const Phrase& n, const Lookup& lookup, std::size_t horizon);

}  // namespace outplay::formulas
