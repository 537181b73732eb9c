#pragma once

#include "outplay/engine/any_game.hpp"
#include "outplay/theory/heaps/take_set.hpp"

namespace outplay {

/// `move` is as for `last_move_game`.
std::unique_ptr<AnyGame> make_partizan_take(const TakeSet& left, const TakeSet& right,
                                            std::string_view move);

}  // namespace outplay
