#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace outplay {

/// How a game's positions are written.
enum class Shape : std::uint8_t { board, integers, named_values, grid };

struct GameInfo {
  std::string name;     ///< As the command line takes it: "flip".
  std::string rules;    ///< One sentence.
  std::string example;  ///< A position.
  Shape shape = Shape::integers;
  /// What `Options::method` accepts besides "auto", which means the first of these.
  std::vector<std::string> methods;
  /// For a rule file, the names of the values that a position must give, in their order.
  std::vector<std::string> inputs;
  /// The sentence for misère play, where that is more than swapping wins and losses.
  std::string misere_rules;
  /// A judge's own words for first, second and draw, if the game is named for its problem.
  std::vector<std::string> words;
  bool has_scores = false;
  bool has_misere = true;
  bool is_partizan = false;  ///< Left and Right have moves of their own.
};

/// The rules, with the ending that applies.
inline std::string rules_text(const GameInfo& game, bool misere) {
  if (!misere) return game.rules;
  return game.misere_rules.empty() ? game.rules + " Misère: wins and losses are swapped."
                                   : game.misere_rules;
}

}  // namespace outplay
