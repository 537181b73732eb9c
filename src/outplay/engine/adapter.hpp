#pragma once

// What a game's file needs to turn its rules and its shortcut into a game.

#include "outplay/core/wording.hpp"
#include "outplay/engine/any_game.hpp"
#include "outplay/engine/erased_rules.hpp"

namespace outplay {

/// A method for the rules `G` alone, in their own types. `Method` has more to override.
template <class G>
class Shortcut : public Method {
 public:
  using Position = typename G::Position;
  using Move = typename G::Move;
  /// As in `Solution`.
  struct Best {
    Result result;
    std::optional<Move> move;
    std::optional<Move> resistance;
    bool is_move_unknown = false;
  };

  Shortcut(AnyRules& erased, Budget& meter) : Method(erased, meter), game(rules_as<G>(erased)) {}

  virtual Best solve(const Position& position) = 0;
  virtual Explanation explain(const Position& position, const Best& best) = 0;

  Solution solution(const Erased& position) final {
    Best best = solve(position.as<Position>());
    return {std::move(best.result), Erased::of(std::move(best.move)),
            Erased::of(std::move(best.resistance)), best.is_move_unknown};
  }
  Explanation explanation(const Erased& position, const Solution& found) final {
    return explain(position.as<Position>(), {found.result, move_of(found)});
  }

 protected:
  static std::optional<Move> move_of(const Solution& found) {
    return found.move ? std::optional(found.move.as<Move>()) : std::nullopt;
  }

  const G& game;
};

/// Makes the method `M` from the rules, the budget and these arguments.
template <class M, class... Arguments>
Offer::Maker maker_of(const Arguments&... arguments) {
  return [=](AnyRules& rules, Budget& budget) -> std::unique_ptr<Method> {
    return std::make_unique<M>(rules, budget, arguments...);
  };
}

/// Offers the methods that need only the plain rules: `memo`, `brute` and, without scores,
/// `retrograde`.
void offer_searches(AnyGame& game);

/// A game that has no method yet.
template <class G>
std::unique_ptr<AnyGame> game_of(GameInfo info, G rules) {
  return std::make_unique<AnyGame>(std::move(info),
                                   std::make_unique<ErasedRules<G>>(std::move(rules)));
}

/// A game whose fast method is `M`, and which has the textbook methods too.
template <class M, class G>
std::unique_ptr<AnyGame> adapt(GameInfo info, G rules, std::string shortcut) {
  auto game = game_of(std::move(info), std::move(rules));
  game->offer({std::move(shortcut), {}, maker_of<M>()});
  offer_searches(*game);
  return game;
}

}  // namespace outplay
