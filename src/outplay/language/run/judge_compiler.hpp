#pragma once

#include "outplay/language/front/checker.hpp"

namespace outplay::rules {

/// Checks the file's `input` and `output`, and puts them into the program. Requires that the rest
/// of the program is there, with its names in the checker's scope.
void compile_judge(const RuleFile& file, Checker& check, Program& program);

}  // namespace outplay::rules
