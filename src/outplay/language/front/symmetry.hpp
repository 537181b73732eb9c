#pragma once

#include "outplay/language/front/program.hpp"

namespace outplay::rules {

/// Is the state's variable a list of integers whose order provably makes no difference to the game?
bool is_multiset(const Program& program, std::size_t column);

}  // namespace outplay::rules
