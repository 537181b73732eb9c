#pragma once

#include "outplay/language/front/term.hpp"

namespace outplay::rules {

/// A term in the rule language, as text that reads back with the same value. Every function in it
/// is a built-in, but for the rules' recursive ones. No loop takes the name of one of `inputs`.
std::string printed(const Term& term, const std::vector<Field>& inputs = {});
/// The same, as an operand of `and`.
std::string printed_as_conjunct(const Term& term, const std::vector<Field>& inputs = {});

}  // namespace outplay::rules
