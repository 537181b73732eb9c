#pragma once

#include "outplay/solutions/shape/play.hpp"

namespace outplay::solutions::shaping {

/// What a judge's layout says of the lengths of lists. `inputs` has what stands for each of the
/// program's variables, or null.
Terms facts_of_layout(const rules::Program& program, const Terms& inputs);

}  // namespace outplay::solutions::shaping
