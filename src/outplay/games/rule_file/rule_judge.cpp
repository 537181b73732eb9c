// A rule file's game, on its judge's own input.

#include "outplay/engine/adapter.hpp"
#include "outplay/games/rule_file/judge_output.hpp"
#include "outplay/games/rule_file/rule_tables.hpp"

namespace outplay {
namespace {

/// It is the rules that ask for these settings, so that is where advice must point.
std::string as_asked_by_output(const Mention& mention) {
  if (mention.setting == Setting::moves)
    return "'winning', 'results' and 'best_move' from the rules' output";
  if (mention.setting == Setting::length) return "'length' in the rules' output";
  if (mention.setting == Setting::line) return "'best_line' and 'final' from the rules' output";
  return mention.setting == Setting::print ? "" : marked(mention);
}

}  // namespace

/// Answers cases by search; or, where that is slow and the user agrees, by formulas for the
/// output's quantities.
class RuleTables::Judge {
 public:
  Judge(RuleTables& tables, const JudgeInput& input, const Options& options, Budget& budget)
      : tables_(tables),
        input_(input),
        options_(options),
        budget_(budget),
        by_search_(tables.game_, input, options, solver(), budget),
        may_guess_(tables.guess_quantities && !options.misere &&
                   (options.method == "auto" || options.method == "formula")),
        work_at_start_(tables.work_done()) {}

  std::string answer(NamedValues& values, std::uint64_t number) {
    if (may_guess_ && options_.trust_pattern && options_.method == "formula") guess();
    if (may_guess_) {
      const NamedValues whole = values;
      try {
        return by_search_.answer(values, number);
      } catch (const Error& error) {
        if (error.kind() != Error::Kind::budget) throw;
        values = whole;
        latest_.reset();
        guess();
        if (!options_.trust_pattern && guessed_)
          fail_budget("{} {}", error.unspelled(), guessed_->advice);
        if (!options_.trust_pattern) throw;
      }
    }
    const bool is_covered = by_formulas_ && guessed_->covers(values);
    if (std::exchange(was_covered_, is_covered) != is_covered) latest_.reset();
    return (is_covered ? *by_formulas_ : by_search_).answer(values, number);
  }

 private:
  JudgeOutput::Solve solver() {
    return [this](const JudgeOutput::Request& request) { return solve(request); };
  }

  /// What is left of the work that search gets before a formula is sought.
  std::chrono::milliseconds head_start() const {
    constexpr std::chrono::milliseconds usual(400);
    const std::chrono::milliseconds used((tables_.work_done() - work_at_start_) /
                                         effort_of(std::chrono::milliseconds(1)));
    if (used >= usual) fail_budget("Search has had its turn.");
    return usual - used;
  }

  Answer solve(const JudgeOutput::Request& request) {
    Options wanted = request.options;
    wanted.limits = budget_.for_inner_request();
    if (may_guess_ && options_.trust_pattern) wanted.limits.work = head_start();
    const auto start = [&](AnyRules& rules, Budget& meter, std::vector<std::string>& /*notes*/) {
      auto& game = rules_as<RuleFileGame>(rules);
      const bool is_ready =
          request.has_same_givens && game.instance && game.instance == latest_.lock();
      rules::States position =
          is_ready ? game.instance->start(request.values) : game.start_at(request.values, meter);
      latest_ = game.instance;
      if (request.is_case) game.require_assumptions(position);
      meter.take(footprint(position));
      return Erased::of(std::move(position));
    };
    return tables_.solve_read(start, wanted);
  }

  void guess() {
    may_guess_ = false;
    guessed_ = tables_.guess_quantities(options_, budget_);
    if (!guessed_) return;
    const RuleFileGame asking{tables_.game_.kind, rules::compile(tables_.game_.program->source,
                                                                 {.asks_for_quantities = true})};
    by_formulas_.emplace(asking, input_, options_, solver(), budget_, &*guessed_);
  }

  RuleTables& tables_;
  const JudgeInput& input_;
  const Options& options_;
  Budget& budget_;
  std::weak_ptr<rules::Instance> latest_;
  JudgeOutput by_search_;
  bool may_guess_;
  Effort work_at_start_;
  std::optional<GuessedQuantities> guessed_;
  std::optional<JudgeOutput> by_formulas_;
  bool was_covered_ = false;
};

void RuleTables::judge(std::string_view text, const Options& options,
                       const std::function<void(std::string_view)>& write) {
  const rules::Program& program = *game_.program;
  // One timeout covers the reading of a case, its positions and its output.
  Budget budget(options.limits);
  const JudgeInput input(program);
  Judge output(*this, input, options, budget);
  const auto answer = [&](NamedValues& values, std::uint64_t number) {
    try {
      write(output.answer(values, number) + '\n');
      budget.restart();
    } catch (const Error& error) {
      const bool is_one_case = !program.input || program.input->cases == rules::Layout::one;
      const std::string message = (is_one_case ? "" : fmt::format("Case {}: ", number)) +
                                  spelled(error.unspelled(), as_asked_by_output);
      throw error.saying(message);
    }
  };
  if (program.input) return input.read(text, budget, answer);
  std::vector<std::string> notes;
  NamedValues values = read_named_values({text, budget, notes}, fields_);
  answer(values, 1);
}

std::optional<std::string> RuleTables::judge_input(const NamedValues& required) const {
  if (!game_.program->input) return std::nullopt;
  NamedValues values;
  auto next = required.begin();
  for (const Field& field : fields_) values.push_back(field.is_required ? *next++ : std::nullopt);
  return JudgeInput(*game_.program).write(values);
}

}  // namespace outplay
