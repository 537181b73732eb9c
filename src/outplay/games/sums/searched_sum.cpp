#include "outplay/games/sums/searched_sum.hpp"

#include "outplay/engine/adapter.hpp"
#include "outplay/engine/asides.hpp"
#include "outplay/engine/two_sided.hpp"
#include "outplay/games/sums/sum_rules.hpp"

namespace outplay {
namespace {

class SearchedSum final : public Shortcut<TwoSided<SumRules>> {
  using Term = SumRules::Term;

 public:
  SearchedSum(AnyRules& erased, Budget& meter)
      : Shortcut(erased, meter), forms_(*erased.store(meter)) {}

  Result result(const Erased& position) override {
    return Result::of_win(wins(position.as<Position>()));
  }

  // The large terms' moves come first.
  Best solve(const Position& position) override {
    if (!wins(position)) return {Result::of_win(false)};
    for (const bool large : {true, false}) {
      for (std::size_t part = 0; part < position.board.size(); ++part) {
        const std::optional<SplitValue> value = game.rules.quick_value(position.board[part], true);
        if (value.has_value() == large || (large && is_cancelled(position, part))) continue;
        if (std::optional<Move> move = winning_move(position, part, value))
          return {Result::of_win(true), std::move(move)};
      }
    }
    return {Result::of_win(false)};
  }

  Explanation explain(const Position& /*position*/, const Best& best) override {
    return explain_pruned_search(best.move.has_value());
  }

 private:
  static auto searching(const Term& term, auto&& work) {
    return term.game->session.run(term.position, {.method = "pruned"}, work);
  }

  std::optional<Move> winning_move(const Position& position, std::size_t part,
                                   const std::optional<SplitValue>& value) {
    const Term& term = position.board[part];
    std::optional<Move> found;
    const auto goes_on = [&](const Move& move) {
      if (!found && !wins(game.after(position, move))) found = move;
      return !found;
    };
    if (!value) {
      const Erased facing = SumRules::facing(term, position.side);
      for (const Erased& move :
           searching(term, [&](Method& method) { return method.moves_by_promise(facing); }))
        goes_on({part, move});
    } else if (term.game && term.game->session.rules().kind == GameKind::impartial) {
      // It may have countless moves, but only those that lower its nim value matter.
      for (Integer lower = 0; lower < value->nim && !found; lower += 1)
        goes_on(
            {part, term.game->session.run(term.position, term.game->options, [&](Method& method) {
               return method.move_to_value(term.position, lower);
             })});
    } else {
      game.rules.for_each_move_in(position.board, part, position.side, goes_on);
    }
    return found;
  }

  static bool cancel(const Term& a, const Term& b) {
    const AnyRules& rules = a.game->session.rules();
    return a.game == b.game && a.is_negated != b.is_negated &&
           rules.key(rules.with_side(a.position, Side::left)) ==
               rules.key(rules.with_side(b.position, Side::left));
  }

  /// Has it at least as many negatives in the sum as copies?
  static bool is_cancelled(const Position& position, std::size_t part) {
    Term negative = position.board[part];
    negative.is_negated = !negative.is_negated;
    int balance = 0;
    for (const Term& other : position.board)
      balance += (cancel(negative, other) ? 1 : 0) - (cancel(position.board[part], other) ? 1 : 0);
    return balance <= 0;
  }

  bool wins(const Position& position) {
    SplitValue rest;
    std::vector<Term> large;
    for (const Term& term : position.board) {
      if (const std::optional<SplitValue> value = game.rules.quick_value(term, true)) {
        rest = rest.plus(forms_, *value);
        continue;
      }
      const auto twin = std::find_if(large.begin(), large.end(),
                                     [&](const Term& other) { return cancel(term, other); });
      if (twin == large.end()) {
        large.push_back(term);
      } else {
        large.erase(twin);
      }
    }
    // One search takes the terms of one game: that of a term with no value in reach, if any.
    const auto hardest = std::find_if(large.begin(), large.end(), [&](const Term& term) {
      return large.size() == 1 || !game.rules.quick_value(term, false);
    });
    if (hardest != large.end()) {
      std::vector<Summand> summands;
      SplitValue beside = rest;
      for (const Term& term : large) {
        if (term.game == hardest->game) summands.push_back({term.position, term.is_negated});
        if (term.game != hardest->game) beside = beside.plus(forms_, game.rules.value(term));
      }
      if (const std::optional<bool> found = searching(*hardest, [&](Method& method) {
            return method.wins_beside(summands, beside, position.side);
          }))
        return *found;
    }
    for (const Term& term : large) rest = rest.plus(forms_, game.rules.value(term));
    return !rest.favours(forms_, opposite(position.side));
  }

  Forms& forms_;
};

}  // namespace

std::unique_ptr<Method> make_searched_sum(AnyRules& rules, Budget& budget) {
  return std::make_unique<SearchedSum>(rules, budget);
}

bool has_large_term(AnyRules& rules, const Erased& position, bool winner_only) {
  const SumRules& sum = rules_as<TwoSided<SumRules>>(rules).rules;
  bool is_large = false;
  SplitValue rest;
  for (const SumRules::Term& term : position.as<TwoSided<SumRules>::Position>().board) {
    const std::optional<SplitValue> value = sum.quick_value(term, winner_only);
    is_large = is_large || !value;
    if (value) rest = rest.plus(*sum.forms, *value);
  }
  return is_large && asides_of(*sum.forms, rest);
}

}  // namespace outplay
