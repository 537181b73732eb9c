#pragma once

#include "outplay/language/front/term.hpp"

namespace outplay::rules {

/// The same formula, in which each comprehension works out beforehand the calls that its loops do
/// not change. They are then made even if the loops are empty.
TermPtr hoisted(const TermPtr& term);

}  // namespace outplay::rules
