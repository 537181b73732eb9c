#pragma once

#include "outplay/engine/any_game.hpp"
#include "outplay/games/rule_file/rule_file.hpp"

namespace outplay {

/// A rule file in which some moves are Left's or Right's alone.
std::unique_ptr<AnyGame> make_partizan_rule_game(GameInfo info, const RuleFileGame& file);

/// The rules of a game that a file states, partizan or not; and else null.
std::shared_ptr<const rules::Program> stated_rules(const AnyGame& game);

}  // namespace outplay
