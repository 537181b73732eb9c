#pragma once

#include "outplay/formulas/guess/composer.hpp"
#include "outplay/formulas/guess/learner.hpp"

namespace outplay::formulas {

/// The level at which composed numbers are joined with one another, and with the plain ones.
constexpr int joining_level = 4;

/// Guesses from the numbers that the grammar of lists makes, with lists that cost up to `depth`.
/// Of the dear ones, only those that tell much about the target are used. `leaves` has the plain
/// numbers.
std::optional<Guess> learn_by_composing(Composer& composer, const Sample& sample,
                                        std::vector<Enumerator::Leaf> leaves, const Hints& hints,
                                        const Enumerator::Goal& goal, int depth, int most,
                                        Budget& budget);

}  // namespace outplay::formulas
