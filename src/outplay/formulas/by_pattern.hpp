#pragma once

// Answering a start by the formulas that were found for its game, proved or only observed.

#include "outplay/formulas/shelf.hpp"

namespace outplay::formulas {

/// Fills the answer, and says there whether it is only observed. False if the formulas are not
/// about this position, or lack something that the request needs.
bool answer_by_pattern(const Shelf::Entry& pattern, const AnyRules& searched, const Erased& start,
                       const Options& options, Answer& answer);

}  // namespace outplay::formulas
