#pragma once

// A rule file as plain rules. The fast ways to solve it are in rule_solver.hpp.

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "outplay/games/any_game.hpp"
#include "outplay/games/search_method.hpp"
#include "outplay/rules/instance.hpp"

namespace outplay {

struct RuleMove {
  std::size_t part = 0;
  rules::States parts;  ///< What that part becomes.
  std::int64_t gain = 0;
  std::int64_t give = 0;
  bool again = false;
  std::string text;
  std::string description;
  std::uint64_t bytes = 0;  ///< Of the texts and lists in `parts`.

  std::uint64_t footprint() const { return bytes + (8 * parts.size()) + description.size(); }
};

/// A position is some independent parts; most games have just one.
struct RuleFileGame : LastMoveRule {
  using Position = rules::States;
  using Move = RuleMove;
  static constexpr bool may_cycle = true;

  std::shared_ptr<const rules::Program> program;
  std::shared_ptr<rules::Instance> instance;
  /// The heap engine's last sequence, kept for the next request.
  std::shared_ptr<std::shared_ptr<NimSequence>> last_sequence =
      std::make_shared<std::shared_ptr<NimSequence>>();

  void for_each_move(const Position& position, const std::function<bool(const Move&)>& visit) const;
  Position after(const Position& position, const Move& move) const;
  Position key(const Position& position) const;
  Winner outcome(const Position& position) const;
  static bool again(const Position& /*position*/, const Move& move) { return move.again; }

  Position read(const Reading& reading);
  std::optional<std::string> write(const Position& position, std::uint64_t most) const;
  static std::uint64_t shortest_text(const Position& /*position*/) { return 0; }
  std::string preview(const Position& position) const;
  static std::string text(const Position& /*position*/, const Move& move) { return move.text; }
  static std::string describe(const Position& /*position*/, const Move& move) {
    return move.description;
  }
  std::string sample(std::uint64_t size, Random& random) const;
  std::vector<InputSpec> inputs() const;
  static Cost search_cost(bool with_memo);

  /// Names a move of rule `rule`, given the values of its local names.
  void name(const Position& position, std::size_t rule, const std::vector<std::string>& locals,
            Move& move) const;
};

struct ScoringRuleFileGame : RuleFileGame {
  using Score = Int128;

  static Score gain(const Position& /*position*/, const Move& move) {
    return Score{move.gain} - move.give;
  }
  /// What the mover and the opponent get.
  static std::array<std::int64_t, 2> points(const Move& move) { return {move.gain, move.give}; }
};

}  // namespace outplay
