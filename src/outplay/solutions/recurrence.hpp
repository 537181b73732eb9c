#pragma once

// What a state is worth, from what its moves lead to; and the methods that work that out.

#include "outplay/solutions/model.hpp"

namespace outplay::solutions {

/// What is kept of each state, for the player to move.
enum class Worth : std::uint8_t {
  wins,
  result,  ///< 1, 0 or -1.
  timed,   ///< `horizon` less the moves to a win; as far below 0 for a loss; 0 for a draw.
  nim_value,
  score,
};

/// More moves than any game in reach lasts.
constexpr rules::Word horizon = 100'000'000;

using WorthAt = std::function<TermPtr(const Terms& state)>;

struct Recurrence {
  Model& model;
  Worth worth;
  const Shape& shape;
  proofs::Facts facts;  ///< At any state in play.

  /// Of the table or the function.
  std::string name() const;
  /// The state after a move that leaves one part.
  Terms next_state(const rules::Rule& rule) const;
  /// For the player who makes the move. In `timed`, the move is not yet counted.
  TermPtr move_worth(const rules::Rule& rule, const WorthAt& worth_at) const;
  /// The XOR over some parts, of which each variable has a list or one value for all.
  TermPtr parts_worth(const Terms& parts, const WorthAt& worth_at) const;
  /// With nim values, a position may have several parts.
  TermPtr position_worth(const Terms& position, const WorthAt& worth_at) const;
  TermPtr ending_worth(const rules::EndingRule& ending) const;
  /// Where there is no move.
  TermPtr stuck_worth() const;

  /// The rules, where their moves may come in the order that is cheapest.
  std::vector<rules::Rule> rules_in_any_order() const;
  /// Leaves the state in hand with its worth.
  using Finish = std::function<Block(const TermPtr& worth)>;
  /// Finishes where the game is over.
  Block endings(const Finish& finish) const;
  /// Finishes a state that has passed the endings. With `may_leave`, `finish` does not come back,
  /// and may be used within a loop.
  Block best_move(const WorthAt& worth_at, const Finish& finish, bool may_leave) const;
  /// The block, with each `let` of the state as a variable where that is safe.
  Block with_lets(Block block) const;

  /// Holds if there is a move; null where the moves themselves tell.
  TermPtr has_move;
};

struct Solver {
  Block setup;
  WorthAt worth_at;
};

/// Something for each state: in an array over the shape's box, or else in a map.
class Cells {
 public:
  enum Kind : std::uint8_t { tests, small_numbers, numbers };

  /// With `kept_rows`, it has only so many values of the order's outermost variable.
  static Cells array(const Recurrence& game, const std::string& name, Kind kind, int kept_rows = 0);
  static Cells map(const Recurrence& game, const std::string& name, Kind kind);

  Block declaration;
  WorthAt at;  ///< For a map, its one argument is a key.
  TermPtr variable;
};

/// The key of the state in hand.
Terms key_parts(const Model& model);
/// Is it just one variable, which needs no name of its own?
bool is_plain(const Term& key);
Cells::Kind cells_for(Worth worth);

Solver by_table(const Recurrence& game, bool rolls);
/// With no memo, it is brute force. That takes a position that comes back for a draw.
enum class Memo : std::uint8_t { none, path, map, array };
Solver by_recursion(const Recurrence& game, Memo memo);
/// `is_asked_often`: about more than one start.
Solver by_retrograde(const Recurrence& game, bool has_array, bool is_asked_often);

/// In a game with gains and cycles: the score of endless play, for the favoured player.
constexpr rules::Word endless_score = INT64_MAX;

}  // namespace outplay::solutions
