#pragma once

#include <string_view>
#include <vector>

#include "outplay/core/game_info.hpp"
#include "outplay/core/limits.hpp"
#include "outplay/core/request.hpp"

namespace outplay {

/// Cuts a judge's input into its cases. It starts with their number; each is then one line or,
/// where `count` is `present`, a count and that many items (numbers, cells or rows).
/// The cases are views into `text`, which must be UTF-8.
std::vector<Input> split_cases(std::string_view text, Count count, const GameInfo& game,
                               const Limits& limits = {});

}  // namespace outplay
