#pragma once

#include <memory>

#include "outplay/games/any_game.hpp"
#include "outplay/heaps/heap_rules.hpp"

namespace outplay {

/// The game in which each move is made on one of several heaps, by `rules`.
std::unique_ptr<AnyGame> make_heap_game(GameInfo info, HeapRules rules);

}  // namespace outplay
