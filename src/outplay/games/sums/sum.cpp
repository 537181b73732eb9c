#include "outplay/games/sums/sum.hpp"

#include "outplay/engine/value_method.hpp"
#include "outplay/games/sums/searched_sum.hpp"
#include "outplay/games/sums/sum_rules.hpp"

namespace outplay {
namespace {

class AddedValues final : public SumOfForms<AddedValues, SumRules> {
 public:
  using SumOfForms::SumOfForms;

  struct Part {
    std::size_t index;
    const SumRules::Term& term;
  };

  static void for_each_part(const Position& position, auto&& visit) {
    const SumRules::Position& terms = position.board;
    for (std::size_t i = 0; i < terms.size() && visit(Part{i, terms[i]});) ++i;
  }

  SplitValue value(Part part) const { return game.rules.value(part.term); }
  std::string label(Part part) const { return game.rules.label(part.term); }

  std::optional<Move> move_to(const Position& position, Part where, const SplitValue& rest) {
    const std::size_t part = where.index;
    const SumRules::Term& term = where.term;
    const SplitValue own = value(where);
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

 private:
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
      return Move{part, SumRules::move_to_value(term, target)};
    }
    return std::nullopt;
  }

  Forms& forms_ = algebra.forms;
};

}  // namespace

std::unique_ptr<AnyGame> make_sum(
    std::function<std::unique_ptr<AnyGame>(const std::string&)> find) {
  GameInfo info =
      last_move_game("sum", "Move in any one part", "domineering(2x3) + kayles(7) + 1/2",
                     "cannot move loses", Shape::grid);
  info.has_misere = false;
  auto game = game_of(std::move(info), TwoSided<SumRules>{{std::move(find)}});
  game->offer(name_for_all("regions"));
  game->offer({"values", {.remembers = true, .resumes = true}, maker_of<AddedValues>()});
  Abilities searching{.value = false, .remembers = true, .is_quicker = true, .has_threads = true};
  game->offer({"pruned", searching, make_searched_sum, "", has_a_term_to_search});
  searching.is_quicker = false;
  game->offer({"pruned", searching, make_searched_sum});
  offer_searches(*game);
  return game;
}

}  // namespace outplay
