#pragma once

#include <span>

#include "outplay/language/run/instance.hpp"

namespace outplay::proofs {

/// Is it proved that play from `state` can lower its integer `column` for ever? False says nothing.
bool falls_for_ever(rules::Instance& instance, std::span<const rules::Word> state,
                    std::size_t column);

}  // namespace outplay::proofs
