#pragma once

// What a person would take for granted about inputs on which `assume` is silent.

#include "outplay/solutions/shape/bounds.hpp"

namespace outplay::solutions::shaping {

using Presumptions = Terms;

/// That numbers are not below 0. `stated` is what the file says of the inputs.
Presumptions floors_of(const Play& play, const Facts& stated);
/// That givens are at least 1, that lists are not empty, and that a grid's rows are equally long.
Presumptions positives_of(const Play& play, const Facts& stated);
/// That the members of each set of the state fit in a word, where these bounds say what they reach.
Presumptions universes_of(const Play& play, const Facts& stated, const std::vector<Bound>& bounds);

}  // namespace outplay::solutions::shaping
