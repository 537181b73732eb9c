#pragma once

#include "outplay/core/answer.hpp"
#include "outplay/core/budget.hpp"
#include "outplay/core/error.hpp"

// What the solvers need to know about a game.

#include <concepts>
#include <cstdint>
#include <limits>

namespace outplay {

/// A game is its plain rules. Players move in turn, and whoever cannot move loses.
///
///     using Position = ...;
///     using Move = ...;
///     void for_each_move(const Position&, auto&& visit) const;   // calls visit(move)
///     Position after(const Position&, const Move&) const;
///
/// `visit` returns false once it has seen enough. A game with very many moves should then stop.
///
/// A game may add `key(position)`, equal for positions that are the same game; the memo then keeps
/// that in place of the position. Either needs `==` and a `hash_value` that Boost can find.
///
/// It may also add `outcome(position)`, the `Winner` where there is no move; `again(position,
/// move)`, true for an extra turn; and `static constexpr bool may_cycle = true`, if play can
/// repeat.
template <class G>
concept Rules = requires(const G& game, const typename G::Position& position,
                         const typename G::Move& move, bool (*visit)(const typename G::Move&)) {
  game.for_each_move(position, visit);
  { game.after(position, move) } -> std::convertible_to<typename G::Position>;
};

/// A game in which each move gains points for its player, and the higher total wins. `Score` must
/// hold any total.
template <class G>
concept ScoringRules = Rules<G> && requires(const G& game, const typename G::Position& position,
                                            const typename G::Move& move) {
  { game.gain(position, move) } -> std::convertible_to<typename G::Score>;
};

template <class G>
concept Impartial = !ScoringRules<G> && !requires(const G& game, const typename G::Position& p) {
  game.outcome(p);
} && !requires(const G& game, const typename G::Position& p, const typename G::Move& move) {
  game.again(p, move);
};

template <class G>
constexpr bool may_cycle = requires { requires G::may_cycle; };

template <Rules G>
Winner outcome_of(const G& game, const typename G::Position& position) {
  if constexpr (requires { game.outcome(position); }) return game.outcome(position);
  return Winner::second;
}

template <class G>
bool moves_again(const G& game, const auto& position, const auto& move) {
  if constexpr (requires { game.again(position, move); }) return game.again(position, move);
  return false;
}

/// Two values that no position has, at the top of their type.
template <class Value>
constexpr Value unknown =
    std::is_unsigned_v<Value> ? ~Value{0} : (((Value{1} << ((8 * sizeof(Value)) - 2)) - 1) * 2) + 1;
template <class Value>
constexpr Value in_progress = unknown<Value> - 1;

/// A search that needs play to end has met a position again.
struct CycleFound : Error {
  CycleFound()
      : Error(
            Kind::input,
            "Play can return to an earlier position, and this method has no sound answer for that. "
            "With independent parts, no method here has; with gains, only if a rule file says whom "
            "endless play favours. Make every move lead onward.") {}
};

/// A method cannot take this position, which another may.
struct GivingUp : Error {
  using Error::Error;
};

/// A game that only ever goes deeper would otherwise fill half of the machine's memory first.
inline void check_depth(std::uint64_t depth, const Budget& budget) {
  if (depth > 20'000'000 && !budget.limits().memory) [[unlikely]] {
    fail_budget(
        "Play has gone 20,000,000 moves deep, so the game may be endless. Check that every move "
        "has a guard that ends it, or set " +
        marked({Setting::memory, ""}) + " to go further." + budget.hinted());
  }
}

decltype(auto) key_of(const auto& game, const auto& position) {
  if constexpr (requires { game.key(position); }) {
    return game.key(position);
  } else {
    return (position);
  }
}

}  // namespace outplay
