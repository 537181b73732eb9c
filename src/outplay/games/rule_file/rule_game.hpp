#pragma once

#include "outplay/engine/any_game.hpp"

namespace outplay {

/// The game that a rule file states. Messages call the file `name`. The inputs in `required` lose
/// their first values. Unless it `assumes`, every input is valid.
std::unique_ptr<AnyGame> make_rule_game(std::string_view text, std::string_view name,
                                        const std::vector<std::string>& required = {},
                                        bool assumes = true);

}  // namespace outplay
