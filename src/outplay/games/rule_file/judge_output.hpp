#pragma once

#include "outplay/games/rule_file/questions.hpp"
#include "outplay/language/run/output_scope.hpp"

namespace outplay {

/// Observed formulas for the quantities of a rule file's `output`. Values are by input field.
struct GuessedQuantities {
  std::function<bool(const NamedValues&)> covers;
  std::function<rules::Word(std::size_t quantity, const NamedValues&)> value;
  std::string advice;  ///< For a user who has not agreed to trust them.
};

/// What a judge wants printed, as a rule file's `output` words it.
class JudgeOutput {
 public:
  struct Request {
    const NamedValues& values;
    const Options& options;
    bool is_case;          ///< It is the case's own position, for which the assumptions must hold.
    bool has_same_givens;  ///< As the request before, so they need not be compared.
  };
  using Solve = std::function<Answer(const Request&)>;

  /// Rules that ask for their quantities need `guessed`.
  JudgeOutput(const RuleFileGame& game, const JudgeInput& input, const Options& options,
              Solve solve, Budget& budget, const GuessedQuantities* guessed = nullptr);
  JudgeOutput(const JudgeOutput&) = delete;
  JudgeOutput& operator=(const JudgeOutput&) = delete;

  /// One case's answer, without its last line break. `values` has an entry for each input field.
  std::string answer(NamedValues& values, std::uint64_t number);
  /// One of `Printing::quantities`, for such a case.
  rules::Word quantity(std::size_t place, NamedValues& values);

 private:
  void begin_case(NamedValues& values);
  /// Exchanges an input of the case in hand with another value.
  void exchange(const rules::Term& input, std::optional<Datum>& other);
  Answer solve(const Options& options, bool is_case);
  const Answer& own_answer();
  rules::Word ask(rules::Arena& arena, rules::Word question, rules::Word values);
  std::string one_answer(std::uint64_t number);

  const rules::Program& program_;
  const JudgeInput& input_;
  Solve solve_;
  Budget& budget_;
  const GuessedQuantities* guessed_;
  Replies replies_;
  Options own_options_;           ///< For all that is asked about the case's own position.
  std::vector<Options> options_;  ///< By question.
  bool asks_about_others_ = false;
  bool cases_have_givens_ = true;
  std::optional<rules::OutputScope> range_;
  std::optional<rules::OutputScope> items_;
  std::optional<rules::OutputScope> quantities_;

  NamedValues* values_ = nullptr;  ///< Of the case in hand.
  std::optional<Answer> own_answer_;
  bool has_same_givens_ = false;
};

}  // namespace outplay
