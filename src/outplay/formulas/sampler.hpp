#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "outplay/engine/cases/cases.hpp"
#include "outplay/formulas/guess/finder.hpp"
#include "outplay/language/logic/proof.hpp"

namespace outplay::formulas {

using proofs::Subject;

/// Solves a game's small positions, for the search for a formula.
class Sampler {
 public:
  /// A position as the game reads it; nothing for values that are to be left out.
  using Writer = std::function<std::optional<std::string>(const NamedValues&)>;

  Sampler(const AnyGame& game, const Options& options, Budget& budget);

  /// The inputs that have not been fixed, as a formula has them.
  const std::vector<Field>& inputs() const { return inputs_; }
  /// The same, with their limits.
  std::vector<InputSpec> specs() const;
  const Hints& hints() const { return hints_; }
  /// The largest number in the rules, beyond which small positions cannot speak for large ones.
  std::int64_t largest_constant() const { return largest_constant_; }
  bool has_met_draws() const { return has_met_draws_; }

  Question about_inputs(Subject asked);
  /// About one of the quantities of a rule file's output.
  Question about_quantity(std::size_t quantity);
  /// About positions that play reaches, and that some integers describe.
  Question about_numbers(Subject asked, std::vector<Axis> axes, const Writer& write);

  /// With the fixed inputs first.
  std::string position(const std::vector<Field>& fields, const NamedValues& values) const;
  /// The positions after each move; nothing if they take too long to list.
  std::optional<std::vector<std::string>> successors(const std::string& position);

  /// Leaves out the lists with a 0, if nothing but habit has let them in. False if there are none.
  bool leave_out_zeros();

  /// Says in `specs` that texts were seen with only the letters that the rules name.
  void limit_to_seen_letters();

  /// Frees what search has learnt.
  void forget() { session_.reset(); }

 private:
  /// How many stages each question has.
  static constexpr std::size_t stage_count = 5;

  Session& session();
  /// Throws an input error if it is not valid.
  Erased read(const std::string& position, bool is_reached);
  /// `work` gives the value for a position. Nothing where that is not valid.
  std::optional<std::int64_t> attempt(const std::function<std::int64_t()>& work);
  Result result_of(const Erased& position, bool winner_only);
  /// A later question often meets the positions of an earlier one.
  void keep_winner(const std::string& position, Winner winner);
  Question question(Subject asked, std::vector<Field> fields, const Writer& write, bool is_reached);
  /// Gives the question its axes, and the points along them as its cases.
  void set_axes(Question& made, std::vector<Axis> axes) const;
  void for_each_case(std::size_t stage, const std::function<bool(const NamedValues&)>& visit);

  const AnyGame& game_;
  Budget& budget_;
  std::unique_ptr<Session> session_;
  Options options_;
  std::vector<InputSpec> specs_;
  std::vector<Field> inputs_;
  Hints hints_;
  std::int64_t largest_constant_ = 0;
  bool has_met_draws_ = false;
  Claim claim_;
  boost::unordered_flat_map<std::string, Winner> winners_;  ///< Of valid starts.
};

}  // namespace outplay::formulas
