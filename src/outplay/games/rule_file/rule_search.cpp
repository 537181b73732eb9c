// Rule files by a search of each part.

#include <algorithm>

#include "outplay/engine/sum.hpp"
#include "outplay/games/rule_file/rule_method.hpp"

namespace outplay {
namespace {

class RuleSearch final : public Sum<RuleSearch, RuleMethod, NimSum<Integer>> {
 public:
  RuleSearch(AnyRules& erased, Budget& meter, rules::Search search)
      : Sum(erased, meter),
        solver_(search == rules::Search::retrograde
                    ? make_backward_solver(*game.instance, erased.misere)
                    : make_forward_solver(*game.instance, search, erased.misere)) {
    may_go_round = search == rules::Search::winner;
  }

  void for_each_part(const Position& position, auto&& visit) const {
    for (std::size_t at = 0; at < position.size() && visit(&position[at]);) at += width();
  }

  Value value(const rules::Word* part) { return solver_->result(part).nim_value.value(); }

  /// A single part need not have a nim value.
  Result result(const Erased& erased) override {
    const auto& position = erased.as<Position>();
    warn_of_large_numbers(position);
    return position.size() == width() ? solver_->result(position.data()) : Sum::result(erased);
  }

  Best solve(const Position& position) override {
    const Erased erased = Erased::of(position);
    const Solution found = with_best_move(erased, result(erased));
    return {found.result, move_of(found), move_of({{}, found.resistance})};
  }

  // Nothing is known of a part's moves until they have been listed.
  std::uint64_t change_keys(const Position& /*part*/) override { return UINT64_MAX; }
  std::uint64_t key_of_change(std::uint64_t change) const override {
    return std::uint64_t{1} << std::min<std::uint64_t>(change, 63);
  }
  std::optional<RuleMove> move_by(const Position& part, std::uint64_t change,
                                  std::uint64_t& keys) override {
    const Value before = total(part);
    std::optional<RuleMove> found;
    keys = 0;
    game.for_each_move(part, [&](const RuleMove& move) {
      const std::uint64_t made = (before ^ total(move.parts)).at_most(UINT64_MAX);
      keys |= 1 | key_of_change(made);
      if (made == change) found = move;
      return !found;
    });
    return found;
  }

  std::optional<std::uint64_t> visited() const override { return solver_->visited(); }

  Explanation explain(const Position& position, const Best& best) override {
    Explanation why = explain_by_moves(Erased::of(position), best.result, rules.costs.memo);
    if (position.size() != width()) {
      why.steps = {"The parts are independent, so the position's nim value is the XOR of theirs."};
      NimSumSteps steps;
      for (std::size_t at = 0; at < position.size(); at += width())
        steps.add(at / width(), value(&position[at]));
      steps.write("Parts", why);
    }
    for (std::string& step : solver_->account()) why.steps.push_back(std::move(step));
    return why;
  }

 private:
  std::size_t width() const { return game.instance->width(); }

  void warn_of_large_numbers(const Position& position) {
    constexpr rules::Word seldom_reached = 100'000'000'000;
    for (std::size_t i = 0; i < position.size(); ++i) {
      if (position[i] <= seldom_reached || game.program->state[i % width()].type != Type{})
        continue;
      budget.advise(
          "A search visits every position on the way, and seldom reaches numbers this large. Look "
          "for the pattern in a table of small ones.");
    }
  }

  std::unique_ptr<rules::PartSolver> solver_;
};

}  // namespace

Offer::Maker rule_search(rules::Search search) { return maker_of<RuleSearch>(search); }

}  // namespace outplay
