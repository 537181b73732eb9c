#pragma once

#include <optional>

#include "outplay/core/formula.hpp"
#include "outplay/language/emit/language.hpp"
#include "outplay/language/front/program.hpp"
#include "outplay/text/input_spec.hpp"

namespace outplay::codegen {

/// A function `first_wins` of the formula's inputs; or, given the rule file, a whole program for
/// its judge. `inputs` has the limits of each.
std::string source_of(const Formula& formula, const std::vector<InputSpec>& inputs,
                      const rules::Program* judged, const Language& language);

}  // namespace outplay::codegen
