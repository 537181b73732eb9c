#pragma once

#include "outplay/engine/any_game.hpp"

namespace outplay {

/// The game whose positions are sums of other games and of values. `find` gives a part's game by
/// its name.
std::unique_ptr<AnyGame> make_sum(std::function<std::unique_ptr<AnyGame>(const std::string&)> find);

}  // namespace outplay
