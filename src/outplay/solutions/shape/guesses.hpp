#pragma once

// The bounds that are worth trying. They have no slack yet.

#include "outplay/solutions/shape/bounds.hpp"

namespace outplay::solutions::shaping {

/// Those that read best come first.
std::vector<Bound> guessed_bounds(const Play& play, const Facts& inputs);
/// For the sides of numbers that `known` leaves open.
std::vector<Bound> loose_bounds(const Play& play, const Facts& inputs,
                                const std::vector<Bound>& known);
/// The numbers that the rules test for equality, at which a count may stop.
std::vector<Word> stopping_points(const Play& play);

}  // namespace outplay::solutions::shaping
