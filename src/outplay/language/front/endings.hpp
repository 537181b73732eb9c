#pragma once

#include "outplay/language/front/checker.hpp"

namespace outplay::rules {

/// Gives the program its `endings` and, if they have values, all that goes with those.
void check_endings(const RuleFile& file, Checker& check, Program& program);

}  // namespace outplay::rules
