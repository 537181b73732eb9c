#include "outplay/games/sums/searched_sum.hpp"

#include <algorithm>

#include "outplay/core/race.hpp"
#include "outplay/engine/adapter.hpp"
#include "outplay/engine/asides.hpp"
#include "outplay/engine/two_sided.hpp"
#include "outplay/games/sums/sum_rules.hpp"

namespace outplay {
namespace {

using Term = SumRules::Term;

bool can_be_searched(const Term& term) {
  if (!term.game || term.game->session.rules().kind != GameKind::partizan) return false;
  const std::vector<Offer>& offers = term.game->session.offers();
  return std::any_of(offers.begin(), offers.end(),
                     [](const Offer& it) { return it.can.is_quicker; });
}

bool cancel(const Term& a, const Term& b) {
  const AnyRules& rules = a.game->session.rules();
  return a.game == b.game && a.is_negated != b.is_negated &&
         rules.key(rules.with_side(a.position, Side::left)) ==
             rules.key(rules.with_side(b.position, Side::left));
}

class SearchedSum final : public Shortcut<TwoSided<SumRules>> {
 public:
  SearchedSum(AnyRules& erased, Budget& meter)
      : Shortcut(erased, meter), forms_(*erased.store(meter)) {}

  Result result(const Erased& erased) override {
    const auto& position = erased.as<Position>();
    return Result::of_win(wins(position, roles_in(position.board)));
  }

  Best solve(const Position& position) override {
    const Roles roles = roles_in(position.board);
    if (!wins(position, roles)) return {Result::of_win(false)};
    for (const Role role : {Role::searched, Role::valued}) {
      for (std::size_t part = 0; part < roles.size(); ++part) {
        if (roles[part] != role) continue;
        if (std::optional<Move> move = winning_move(position, roles, part))
          return {Result::of_win(true), std::move(move)};
      }
    }
    throw std::logic_error("a sum that wins has no winning move");
  }

  Explanation explain(const Position& /*position*/, const Best& best) override {
    return explain_pruned_search(best.move.has_value());
  }

 private:
  enum class Role : std::uint8_t { valued, searched, cancelled };
  using Roles = std::vector<Role>;  ///< By term.

  static auto searching(const Term& term, auto&& question) {
    return term.game->session.ask(term.position, {.winner_only = true}, question);
  }

  /// One search takes the terms of one game. So the terms take turns to find their values, until
  /// those that are left are of one game.
  Roles roles_in(const SumRules::Position& sum) {
    Roles roles(sum.size(), Role::valued);
    std::vector<std::size_t> left;
    for (std::size_t part = 0; part < sum.size(); ++part) {
      if (!can_be_searched(sum[part])) continue;
      const auto twin = std::find_if(left.begin(), left.end(),
                                     [&](std::size_t it) { return cancel(sum[part], sum[it]); });
      if (twin == left.end()) {
        left.push_back(part);
      } else {
        roles[part] = roles[*twin] = Role::cancelled;
        left.erase(twin);
      }
    }
    const auto is_like_first = [&](std::size_t part) {
      return sum[part].game == sum[left[0]].game;
    };
    for (Effort effort = glance; !std::all_of(left.begin(), left.end(), is_like_first);
         effort *= 2) {
      std::erase_if(left, [&](std::size_t part) {
        return Allowance::lasts(budget, effort, [&] { game.rules.value(sum[part]); });
      });
    }
    for (const std::size_t part : left) roles[part] = Role::searched;
    return roles;
  }

  bool wins(const Position& position, const Roles& roles) {
    SplitValue rest;
    std::vector<Summand> summands;
    const Term* searched = nullptr;
    for (std::size_t part = 0; part < roles.size(); ++part) {
      const Term& term = position.board[part];
      if (roles[part] == Role::valued) rest = rest.plus(forms_, game.rules.value(term));
      if (roles[part] != Role::searched) continue;
      summands.push_back({term.position, term.is_negated});
      searched = &term;
    }
    if (searched == nullptr) return !rest.favours(forms_, opposite(position.side));
    return searching(*searched, [&](Method& method) {
      return method.wins_beside(summands, rest, position.side);
    });
  }

  std::optional<Move> winning_move(const Position& position, const Roles& roles, std::size_t part) {
    const Term& term = position.board[part];
    std::optional<Move> found;
    const auto goes_on = [&](const Move& move) {
      if (!found && !wins(game.after(position, move), roles)) found = move;
      return !found;
    };
    if (roles[part] == Role::searched) {
      const Erased facing = SumRules::facing(term, position.side);
      for (const Erased& move :
           searching(term, [&](Method& method) { return method.moves_by_promise(facing); }))
        goes_on({part, move});
    } else if (term.game && term.game->session.rules().kind == GameKind::impartial) {
      // It may have countless moves, but only those that lower its nim value matter.
      const Integer nim_value = game.rules.value(term).nim;
      for (Integer lower = 0; lower < nim_value && !found; lower += 1)
        goes_on({part, SumRules::move_to_value(term, lower)});
    } else {
      game.rules.for_each_move_in(position.board, part, position.side, goes_on);
    }
    return found;
  }

  Forms& forms_;
};

}  // namespace

std::unique_ptr<Method> make_searched_sum(AnyRules& rules, Budget& budget) {
  return std::make_unique<SearchedSum>(rules, budget);
}

bool has_a_term_to_search(AnyRules& /*rules*/, const Erased& position) {
  const SumRules::Position& sum = position.as<TwoSided<SumRules>::Position>().board;
  return std::any_of(sum.begin(), sum.end(), can_be_searched);
}

}  // namespace outplay
