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

void RuleTables::judge(std::string_view text, const Options& options,
                       const std::function<void(std::string_view)>& write) {
  const rules::Program& program = *game_.program;
  // One timeout covers the reading of a case, its positions and its output.
  Budget budget(options.limits);
  const JudgeInput input(program);
  std::weak_ptr<rules::Instance> latest;
  const auto solve = [&](const JudgeOutput::Request& request) {
    Options wanted = request.options;
    wanted.limits = budget.for_inner_request();
    const auto start = [&](AnyRules& rules, Budget& meter, std::vector<std::string>& /*notes*/) {
      auto& game = rules_as<RuleFileGame>(rules);
      const bool is_ready =
          request.has_same_givens && game.instance && game.instance == latest.lock();
      rules::States position =
          is_ready ? game.instance->start(request.values) : game.start_at(request.values, meter);
      latest = game.instance;
      if (request.is_case) game.require_assumptions(position);
      meter.take(footprint(position));
      return Erased::of(std::move(position));
    };
    return solve_read(start, wanted);
  };
  JudgeOutput output(game_, input, options, solve, budget);
  const auto answer = [&](NamedValues& values, std::uint64_t number) {
    try {
      write(output.answer(values, number) + '\n');
      budget.restart();
    } catch (const Error& error) {
      const bool is_one_case = !program.input || program.input->cases == rules::Layout::one;
      const std::string message = (is_one_case ? "" : fmt::format("Case {}: ", number)) +
                                  spelled(error.unspelled(), as_asked_by_output);
      throw error.place() != nullptr ? Error(error.kind(), message, *error.place())
                                     : Error(error.kind(), message);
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
