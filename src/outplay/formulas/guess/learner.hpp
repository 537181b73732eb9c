#pragma once

// Joins the enumerator's tests and terms into one formula that fits its sample.

#include "outplay/formulas/guess/enumerator.hpp"

namespace outplay::formulas {

struct Guess {
  TermPtr formula;
  int cost = 0;
};

/// It costs at most `most`.
std::optional<Guess> learn(const Enumerator& words, const Enumerator::Goal& goal, int most,
                           Budget& budget);

}  // namespace outplay::formulas
