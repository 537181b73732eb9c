#pragma once

#include "outplay/formulas/formula.hpp"
#include "outplay/formulas/prove/flip_theorem.hpp"
#include "outplay/formulas/prove/period_theorem.hpp"
#include "outplay/formulas/prove/prover.hpp"
#include "outplay/formulas/prove/short_lists.hpp"
#include "outplay/formulas/sampler.hpp"

namespace outplay::formulas {

/// The effort of one search for a formula: the one that was asked for, or else `usual`; but no more
/// than that share of a timeout.
inline Effort formula_effort(const Limits& limits, std::chrono::milliseconds usual, double share) {
  return effort_within(limits, limits.effort.value_or(usual), share);
}

/// The search for one game's formula, and what it has proved.
class Derivation {
 public:
  using Verdict = Question::Verdict;

  /// `effort` is about how much work it does in all, on one thread.
  Derivation(AnyGame& game, const Options& options, Effort effort);

  Formula find(Aim aim);
  /// The formulas that it gave.
  const rules::FormulaTerms& terms() const { return terms_; }
  /// Decides someone else's test for losing. If it is wrong, `wrong_at` may be a position that
  /// shows it.
  Verdict decide(const std::string& losing_if, std::optional<std::string>& wrong_at);

  /// Proves a pattern that is observed along the one input, if it can. Gives its first values.
  std::optional<Grid> prove_period(const PeriodAnswer& observed);

  const std::vector<Field>& inputs() const { return sampler_.inputs(); }
  std::vector<InputSpec> specs() const { return sampler_.specs(); }
  /// Null unless it has proved the values of all positions in play. It works within `limits` from
  /// now on.
  proofs::Prover* prover(const Limits& limits);
  /// The first proof that was found.
  const std::optional<proofs::Proof>& proof() const { return proof_; }
  /// What `find` gave as proved, and that proof shows.
  std::vector<proofs::Statement> proved_claims() const;

 private:
  using Contradicts = Question::Contradicts;

  void make_prover();
  std::unique_ptr<proofs::Prover> new_prover(bool has_fibonacci_digits);
  /// Runs the prover for a share of the effort; false if it gives up.
  bool with_prover(const std::function<void()>& work);
  /// Finds a theorem if there is none yet, and then `conclude`s.
  Verdict prove(const proofs::Statement& claim, const std::vector<Field>& fields,
                const Contradicts& contradicts);
  /// Does the formula follow from the moves? If so, the prover becomes the theorem.
  Verdict induct(const proofs::Statement& formula, const std::vector<Field>& fields,
                 const Contradicts& contradicts);
  /// The final step, and the only one that adds to `proved_`.
  Verdict conclude(const proofs::Statement& claim, const std::vector<Field>& fields,
                   const Contradicts& contradicts);
  /// For a claim that no search stands by to contradict.
  Verdict conclude(const proofs::Statement& claim) { return conclude(claim, {}, never); }
  static bool never(const NamedValues& /*position*/) { return false; }
  bool can_conclude(Subject subject) const {
    return theorem_ != nullptr && theorem_->speaks_of(subject);
  }
  /// The status of a formula that is about to be given. One that the theorem refutes is taken away.
  Formula::Status settle(Subject subject, TermPtr& formula);
  /// Looks for a formula that holds in all play, and not only at the start.
  void prove_values();
  bool has_only_inputs() const;

  /// If every move flips the test, that becomes the theorem.
  Verdict prove_flips(const TermPtr& losing_if);
  /// The one input that is no integer, if that is a list of them.
  std::optional<InputSpec> only_list() const;
  using ShortWork = std::function<bool(proofs::ShortList&, Derivation&)>;
  /// Works on the game of integers that one length makes; false if there is none, or `work` says
  /// so.
  bool with_short_list(std::size_t length, Effort effort, const ShortWork& work);
  /// Does search contradict the test for losing there?
  bool is_wrong_at(const NamedValues& position);
  /// Holds the test for losing against each short length, and takes it away if it is wrong there.
  void prove_short_lists();

  Finding search(Question question, double share);
  Question about_inputs(Subject asked);
  /// The first values of a game of heaps or runs, if it has a short period that is proved.
  std::optional<std::pair<PeriodAnswer, Table>> proved_period();
  /// Each of these is false if it does not suit the game.
  bool find_by_period();
  bool find_by_elements();
  bool find_by_lengths();
  void find_by_value(Subject asked);
  void find_by_result();
  void find_result();
  void find_without_zeros();
  void find_quantities();
  void find_wins();
  bool surely_has_a_winner() const;
  /// Only this formula is tried, on small positions and then by the theorem.
  Finding try_losing(const TermPtr& test, double share);
  void keep_result(const Finding& found);
  void keep_evidence(const Finding& found);
  void keep_value(const TermPtr& value);
  void settle_all();
  void print_all();
  void explain();

  AnyGame& game_;
  Options options_;
  Effort effort_;
  Limits limits_;
  Budget budget_;
  Sampler sampler_;
  std::unique_ptr<proofs::Prover> prover_;
  /// For formulas with the golden ratio, once one comes. The two change places if it proves one.
  std::unique_ptr<proofs::Prover> golden_prover_;
  std::optional<proofs::PeriodTheorem> period_;
  std::optional<proofs::FlipTheorem> flips_;
  proofs::Theorem* theorem_ = nullptr;  ///< One of those, once it has values.
  std::size_t proved_length_ = 0;       ///< An observed test is proved for lists up to this.
  std::vector<proofs::Statement> proved_;
  std::optional<proofs::Proof> proof_;
  std::string obstacle_;      ///< Why there is no proof.
  bool play_strays_ = false;  ///< The last guess failed only at positions that are no start.
  bool has_sought_values_ = false;
  Aim aim_;
  rules::FormulaTerms terms_;
  Formula result_;
};

}  // namespace outplay::formulas
