#pragma once

#include "outplay/engine/any_game.hpp"

namespace outplay {

/// A game of the catalogue, in the rule language. Each text is a whole rule file, whose opening
/// comment has the rules, and whose inputs are those that `check` gives a function.
struct Statement {
  std::string rules;  ///< As plainly as they can be said. Its moves have the catalogue's names.
  /// The same game with the same inputs, as independent parts; empty if that adds nothing.
  std::string by_parts;
};

/// Nothing for a game that is not in the catalogue, or that the language cannot state.
std::optional<Statement> statement_of(const AnyGame& game);

}  // namespace outplay
