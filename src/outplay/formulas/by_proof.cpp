#include "outplay/formulas/formula_method.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/formulas/positions.hpp"
#include "outplay/formulas/prove/reasons.hpp"

namespace outplay::formulas {
namespace {

class ProvedFormula final : public FormulaMethod {
 public:
  using FormulaMethod::FormulaMethod;

  bool take_turn(const Erased& erased, const Options& options, RivalTurn turn) override {
    if (!is_wanted(options)) return false;
    const auto& position = erased.as<Position>();
    const double share = promise(position);
    // A search gives more, so it has its chance first unless that is slight.
    if (turn.led == 0 && !turn.is_last && share < 1 && !wants_only_winner(options)) return false;
    Shelf::Funds funds{formula_effort(budget.limits(), std::chrono::seconds(4), 0.3)};
    // The search for a pattern has its own try at a proof.
    if (options.trust_pattern && !turn.is_last) funds.most /= 4;
    if (!turn.is_last) funds.earned = {turn.led, share};
    return shelf->proof_for(rules, position, gives_nim_value, limits(), funds).has_value();
  }

  Result result(const Erased& position) override {
    Shelf::Covered all = covered(position.as<Position>());
    return result_of(all);
  }

  Best solve(const Position& position) override {
    Shelf::Covered all = covered(position);
    Best best{result_of(all)};
    if (!best.result.score && best.result.winner == Winner::second) return best;
    // A move keeps a win or a score, and changes a part's nim value by that of the whole.
    const std::int64_t total = best.result.nim_value ? best.result.nim_value->small() : 0;
    // Far down a long list, only the parts whose values can fall are tried. Any of those has a
    // move.
    constexpr std::size_t parts_tried_in_full = 32;
    for (std::size_t i = 0; i < all.parts.size() && !best.move; ++i) {
      const std::int64_t own = all.prover.value_at(all.parts[i]);
      if (i >= parts_tried_in_full && (own ^ total) > own) continue;
      try {
        if (const auto found = all.prover.move(all.parts[i], own ^ total))
          best.move = witnessed(position, i, *found);
      } catch (const proofs::Unprovable& failure) {
        fail_budget("The formula gives the winner but no move, since {}. Ask for {}.", failure.why,
                    marked({Setting::print, "winner"}));
      }
    }
    return best;
  }

  Explanation explain(const Position& position, const Best& /*best*/) override {
    const proofs::Proof& proof = covered(position).prover.proof();
    return {reasons_for(proof, ""), "O(digits) for each part, once the formula is proved",
            "O(1) for each part"};
  }

 private:
  Shelf::Covered covered(const Position& position) {
    auto found = shelf->proof_for(rules, position, gives_nim_value, limits(),
                                  {formula_effort(budget.limits(), std::chrono::seconds(8), 0.8)});
    if (!found) fail_budget("No formula was proved for this position. Drop {}.", Setting::method);
    budget.spend(64 * found->parts.size());
    return std::move(*found);
  }

  static Result result_of(Shelf::Covered& all) {
    std::int64_t value = 0;
    for (std::size_t i = 0; i < all.parts.size(); ++i) value ^= all.prover.value_at(all.parts[i]);
    const proofs::Subject subject = all.prover.proof().values.subject;
    return subject == proofs::Subject::losing  ? Result::of_win(value != 0)
           : subject == proofs::Subject::score ? Result::of_score(value)
                                               : Result::of_nim_value(value);
  }

  RuleMove witnessed(const Position& position, std::size_t part,
                     const proofs::Prover::Witness& found) const {
    RuleMove move{part, found.parts, found.gain, found.give, found.again};
    std::vector<std::string> locals;
    locals.reserve(found.locals.size());
    for (const std::int64_t local : found.locals) locals.push_back(std::to_string(local));
    if (game.program->state[0].type != Type{}) {
      NamedValues next = game.instance->values(position);
      for (std::size_t i = 0; i < next.size(); ++i) {
        if (next[i] && !game.instance->givens[i]) next[i]->numbers.at(part) = found.parts.at(0);
      }
      move = {0, game.instance->start(next)};
      locals.at(0) = std::to_string(part);
    }
    game.name(position, found.rule, locals, move);
    return game.as_listed(position, move);
  }
};

}  // namespace

Offer::Maker by_proof(const std::shared_ptr<Shelf>& shelf, bool gives_nim_value) {
  return maker_of<ProvedFormula>(shelf, gives_nim_value);
}

}  // namespace outplay::formulas
