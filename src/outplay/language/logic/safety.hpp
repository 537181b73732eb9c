#pragma once

#include "outplay/language/front/term.hpp"

namespace outplay::proofs {

/// A test under which the term's own operation has a value, if its parts do; null if it always has.
/// It is false for a builtin that is not known here, and for any function of the rules.
rules::TermPtr precondition_of(const rules::TermPtr& term);

}  // namespace outplay::proofs
