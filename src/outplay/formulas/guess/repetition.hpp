#pragma once

// Formulas for what repeats along each integer. They may be long, so they are of use only where
// they can be proved.

#include <functional>
#include <optional>

#include "outplay/core/table.hpp"
#include "outplay/formulas/guess/vocabulary.hpp"

namespace outplay::formulas {

/// `values` are those of 0, 1, …, and cover the period's start and one period.
TermPtr repeating_value(const TermPtr& n, const std::vector<std::int64_t>& values, Period period);
/// `holds` are for `low`, `low + 1`, …, and cover the period's start and two periods.
TermPtr repeating_test(const TermPtr& n, std::int64_t low, const std::vector<bool>& holds,
                       Period period);

struct Axis {
  std::string name;
  std::int64_t low = 0;
  std::int64_t high = INT64_MAX;
};
using Lookup = std::function<std::int64_t(const std::vector<std::int64_t>& point)>;

/// The ways to slice a box: each order of its axes, and then with one pair of them split along
/// their diagonal.
std::size_t slicings(std::size_t axes);

/// A test that is true where `lookup` is not 0, if every slice repeats in the end; or null. It
/// looks at `horizon` values or more along each axis, and at `most` points in all.
TermPtr repeating_slices(const std::vector<Axis>& axes, std::size_t slicing, const Lookup& lookup,
                         std::size_t horizon, std::size_t most);
/// The same for the values along one axis, from 0.
TermPtr repeating_line(const Axis& axis, const Lookup& lookup, std::size_t horizon);

}  // namespace outplay::formulas
