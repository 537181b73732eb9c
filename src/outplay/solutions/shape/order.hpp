#pragma once

#include "outplay/solutions/shape/box.hpp"

namespace outplay::solutions::shaping {

/// Requires a box with sides.
std::optional<Order> order_of(const Play& play, const Facts& inputs,
                              const std::vector<Bound>& bounds, const Box& box,
                              bool has_small_sets);

}  // namespace outplay::solutions::shaping
