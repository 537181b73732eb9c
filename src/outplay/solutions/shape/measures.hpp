#pragma once

#include "outplay/solutions/shape/play.hpp"

namespace outplay::solutions::shaping {

/// Numbers that every move from a state like this lowers in dictionary order; or none. Where one
/// number will do, it is one.
Terms measures_of(const Play& play, const Facts& state);
Terms measures_of(const Play& play, const Order& order);

}  // namespace outplay::solutions::shaping
