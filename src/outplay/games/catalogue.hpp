#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "outplay/core/listed_rules.hpp"
#include "outplay/games/any_game.hpp"

namespace outplay {

/// The game that `name` names, in any letter case. Throws, with a suggestion, if there is none.
std::unique_ptr<AnyGame> find_game(std::string_view name);

/// The game that a rule file states. Messages call the file `name`.
std::unique_ptr<AnyGame> make_rule_game(std::string_view text, std::string_view name);

/// A name for each game in the catalogue; for a family, one member.
std::vector<std::string> catalogue_names();

std::unique_ptr<AnyGame> make_listed_game(ListedRules rules);

}  // namespace outplay
