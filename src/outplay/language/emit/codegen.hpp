#pragma once

#include "outplay/core/formula.hpp"
#include "outplay/language/emit/language.hpp"
#include "outplay/language/front/program.hpp"
#include "outplay/text/input_spec.hpp"

namespace outplay::codegen {

/// What is to be written.
struct Solution {
  Formula formula;  ///< For the heading.
  rules::FormulaTerms terms;
  std::vector<InputSpec> inputs;  ///< With the limits of each.
};

/// A function `first_wins` of the inputs; or, given the rule file, a whole program for its judge.
std::string source_of(const Solution& solution, const rules::Program* judged,
                      const Language& language);

}  // namespace outplay::codegen
