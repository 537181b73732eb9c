#pragma once

#include <optional>
#include <string>
#include <utility>

#include "outplay/core/answer.hpp"
#include "outplay/core/budget.hpp"
#include "outplay/search/rules.hpp"

namespace outplay {

template <Rules G>
struct Solution {
  Result result;
  /// A best move; none where there is no move, or every move loses a win/lose game.
  std::optional<typename G::Move> move;
};

template <Rules G>
std::optional<typename G::Move> first_move(const G& game, const typename G::Position& position) {
  std::optional<typename G::Move> first;
  game.for_each_move(position, [&](const typename G::Move& move) {
    if (!first) first = move;
    return false;
  });
  return first;
}

/// One way to solve a game, for one request. A method must give `solve` and `explain`. The rest
/// follows from `solve` and the plain rules; a shortcut overrides it where it knows a faster way.
template <Rules G>
class Method {
 public:
  using Position = typename G::Position;
  using Move = typename G::Move;

  Method(const G& rules, Budget& meter) : game(rules), budget(meter) {}
  Method(const Method&) = delete;
  Method& operator=(const Method&) = delete;
  virtual ~Method() = default;

  virtual Solution<G> solve(const Position& position) = 0;
  virtual Explanation explain(const Position& position, const Solution<G>& solution) = 0;

  /// The result for whoever moves after `move`. `before` is the result of `position`.
  virtual Result result_after(const Position& position, const Result& /*before*/,
                              const Move& move) {
    budget.spend(footprint(position));
    return solve(game.after(position, move)).result;
  }

  /// One whole game of best play, which starts with the solution's move. A loser makes the first
  /// move that the rules list.
  virtual void play_out(const Position& start, const Solution<G>& solution, Answer& answer) {
    Position position = start;
    for (auto move = solution.move;; move = solve(position).move) {
      if (!move) move = first_move(game, position);
      if (!move) return;
      record(answer, game.text(position, *move));
      if constexpr (requires { game.pick(position, *move); }) {
        answer.picks->push_back(game.pick(position, *move));
      }
      budget.spend(footprint(position));
      position = game.after(position, *move);
    }
  }

  /// How many positions the method has looked at, if it searches.
  virtual std::optional<std::uint64_t> visited() const { return std::nullopt; }

 protected:
  void record(Answer& answer, std::string_view text) {
    budget.take(3 * (text.size() + 1));  // a growing string briefly holds three times its text
    budget.spend(8 + text.size());
    answer.line->push_back(text);
  }

  const G& game;
  Budget& budget;
};

}  // namespace outplay
