#include "outplay/games/sums/sum.hpp"

#include "outplay/engine/value_method.hpp"
#include "outplay/games/sums/searched_sum.hpp"
#include "outplay/games/sums/sum_rules.hpp"

namespace outplay {
namespace {

class AddedValues final : public Shortcut<TwoSided<SumRules>> {
 public:
  AddedValues(AnyRules& erased, Budget& meter)
      : Shortcut(erased, meter), forms_(*erased.store(meter)) {}

  Result result(const Erased& position) override {
    return total(position.as<Position>().board).result(forms_, position.as<Position>().side);
  }
  bool find_value(const Erased& position, SplitValue& value) override {
    value = total(position.as<Position>().board);
    return true;
  }

  Best solve(const Position& position) override {
    const SumRules::Position& sum = position.board;
    std::vector<SplitValue> from(sum.size() + 1);
    for (std::size_t part = sum.size(); part-- > 0;)
      from[part] = from[part + 1].plus(forms_, game.rules.value(sum[part]));
    Best best{from[0].result(forms_, position.side)};
    SplitValue before;
    for (std::size_t part = 0;
         part < sum.size() && !best.move && best.result.winner == Winner::first; ++part) {
      best.move = winning_move(position, part, before.plus(forms_, from[part + 1]));
      before = before.plus(forms_, game.rules.value(sum[part]));
    }
    return best;
  }

  Explanation explain(const Position& position, const Best& best) override {
    ValueSteps steps(forms_);
    for (const SumRules::Term& term : position.board)
      steps.add(game.rules.label(term), game.rules.value(term));
    Explanation why = steps.finish(position.side);
    if (best.move)
      why.steps.push_back(
          steps.after_move(total(game.after(position, *best.move).board), position.side));
    return why;
  }

 private:
  SplitValue total(const SumRules::Position& sum) {
    SplitValue all;
    for (const SumRules::Term& term : sum) all = all.plus(forms_, game.rules.value(term));
    return all;
  }

  std::optional<Move> winning_move(const Position& position, std::size_t part,
                                   const SplitValue& rest) {
    const SumRules::Term& term = position.board[part];
    const SplitValue own = game.rules.value(term);
    const bool is_nim_heap = term.game ? term.game->session.rules().kind == GameKind::impartial
                                       : own.nim != 0 && forms_.is_number(own.form);
    if (is_nim_heap) return lowering_move(term, part, position.side, own, rest);
    std::optional<Move> found;
    game.rules.for_each_move_in(position.board, part, position.side, [&](const Move& move) {
      if (game.rules.value(SumRules::after(term, position.side, move.inner))
              .plus(forms_, rest)
              .favours(forms_, position.side))
        found = move;
      return !found;
    });
    return found;
  }

  /// A nim value has too many moves to try, but only a few of the totals that they leave can
  /// differ.
  std::optional<Move> lowering_move(const SumRules::Term& term, std::size_t part, Side side,
                                    const SplitValue& own, const SplitValue& rest) {
    std::vector<Integer> targets = forms_.telling_nim_values(own.nim);
    for (const Integer& left : forms_.telling_nim_values((own.nim + rest.nim) * 2))
      targets.push_back(left ^ rest.nim);
    for (const Integer& target : targets) {
      if (target >= own.nim ||
          !SplitValue{own.form, target}.plus(forms_, rest).favours(forms_, side))
        continue;
      if (!term.game)
        return Move{part,
                    Erased::of(forms_.of(Simple{forms_.simple(own.form)->number, 0, target}))};
      return Move{part,
                  term.game->session.run(term.position, term.game->options, [&](Method& method) {
                    return method.move_to_value(term.position, target);
                  })};
    }
    return std::nullopt;
  }

  Forms& forms_;
};

template <bool winner_only>
bool is_worth_searching(AnyRules& rules, const Erased& position) {
  return has_large_term(rules, position, winner_only);
}

}  // namespace

std::unique_ptr<AnyGame> make_sum(
    std::function<std::unique_ptr<AnyGame>(const std::string&)> find) {
  auto game =
      game_of(last_move_game("sum", "Move in any one part", "domineering(2x3) + kayles(7) + 1/2",
                             "cannot move loses", Shape::grid),
              TwoSided<SumRules>{{std::move(find)}});
  game->offer(
      {"regions", {.remembers = true}, make_searched_sum, "pruned", is_worth_searching<false>});
  game->offer({"regions",
               {.winner_only = true, .remembers = true},
               make_searched_sum,
               "pruned",
               is_worth_searching<true>});
  game->offer({"values", {.remembers = true}, maker_of<AddedValues>()});
  game->offer({"pruned", {.remembers = true}, make_searched_sum});
  offer_searches(*game);
  return game;
}

}  // namespace outplay
