#pragma once

#include "outplay/solutions/shape/play.hpp"

namespace outplay::solutions::shaping {

/// What a judge's layout says of the lengths of lists, over the variables that it reads into.
Terms facts_of_layout(const rules::Program& program);

}  // namespace outplay::solutions::shaping
