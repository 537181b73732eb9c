#pragma once

// Joins the enumerator's tests and terms into one formula that fits its sample.

#include "outplay/formulas/guess/enumerator.hpp"

namespace outplay::formulas {

struct Guess {
  TermPtr formula;
  int cost = 0;
};

/// A test that holds on `yes` and fails on `no`, and costs at most `most`.
std::optional<Guess> learn_test(const Enumerator& words, const Bits& yes, const Bits& no, int most,
                                Budget& budget);

/// A few terms, with tests that choose between them.
std::optional<Guess> learn_value(const Enumerator& words, int most, Budget& budget);

}  // namespace outplay::formulas
