#include "outplay/games/rule_file/judge_output.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"

namespace outplay {

JudgeOutput::JudgeOutput(const RuleFileGame& game, const JudgeInput& input, const Options& options,
                         Solve solve, Budget& budget, const GuessedQuantities* guessed)
    : program_(*game.program),
      input_(input),
      solve_(std::move(solve)),
      budget_(budget),
      guessed_(guessed),
      replies_(game, budget),
      own_options_(for_questions(options)) {
  if (program_.input) {
    const std::vector<rules::Layout::Item>& items = program_.input->body;
    cases_have_givens_ = std::any_of(items.begin(), items.end(),
                                     [&](const auto& it) { return program_.is_given(it.name); });
  }
  for (const rules::Question& question : program_.questions) {
    ask_also(program_, question.asked, options_.emplace_back(for_questions(options)));
    if (question.inputs.empty()) ask_also(program_, question.asked, own_options_);
    asks_about_others_ = asks_about_others_ || !question.inputs.empty();
  }
  if (!program_.output) return;
  const auto asker = [this](rules::Arena& arena, rules::Word question, rules::Word values) {
    return ask(arena, question, values);
  };
  items_.emplace(game.program, input, program_.output->items, asker, budget);
  if (!program_.output->quantities.empty())
    quantities_.emplace(game.program, input, program_.output->quantities, asker, budget);
  if (program_.output->each)
    range_.emplace(game.program, input, std::span(&program_.output->values, 1), asker, budget);
}

void JudgeOutput::exchange(const rules::Term& input, std::optional<Datum>& other) {
  std::swap(values_->at(input_.field_named(input.text)), other);
  has_same_givens_ = has_same_givens_ && !program_.is_given(input.text);
}

Answer JudgeOutput::solve(const Options& options, bool is_case) {
  constexpr Effort to_pose_a_position = 256;
  budget_.spend(to_pose_a_position);
  for (std::size_t i = 0; i < input_.fields().size(); ++i) {
    const Field& field = input_.fields()[i];
    if (field.is_required && !(*values_)[i])
      fail_input("'output' asks about a position that lacks '{}'. Add it to 'input'.", field.name);
  }
  return solve_({*values_, options, is_case, std::exchange(has_same_givens_, true)});
}

const Answer& JudgeOutput::own_answer() {
  if (!own_answer_) own_answer_ = solve(own_options_, true);
  return *own_answer_;
}

rules::Word JudgeOutput::ask(rules::Arena& arena, rules::Word question, rules::Word values) {
  const auto index = static_cast<std::size_t>(question);
  const rules::Question& asking = program_.questions[index];
  if (asking.asked == rules::Asked::quantity) return guessed_->value(asking.quantity, *values_);
  const auto stored = [&](const Answer& found) {
    return store_datum(arena, replies_.to(asking, found, *values_), asking.type());
  };
  if (asking.inputs.empty()) {
    // A length is found by a method for cycles, which does not tell whether there are any.
    const bool needs_plain_search = asking.asked == rules::Asked::ends && own_options_.length &&
                                    own_answer().winner == Winner::draw;
    return stored(needs_plain_search ? solve(options_[index], true) : own_answer());
  }
  NamedValues others;
  for (const rules::TermPtr& input : asking.inputs)
    others.emplace_back(load_datum(arena, arena.data(values)[others.size()], input->type));
  const auto exchange_all = [&] {
    for (std::size_t i = 0; i < others.size(); ++i) exchange(*asking.inputs[i], others[i]);
  };
  exchange_all();
  const rules::Word reply = stored(solve(options_[index], false));
  exchange_all();
  return reply;
}

void JudgeOutput::begin_case(NamedValues& values) {
  values_ = &values;
  own_answer_.reset();
  has_same_givens_ = has_same_givens_ && !cases_have_givens_;
}

rules::Word JudgeOutput::quantity(std::size_t place, NamedValues& values) {
  begin_case(values);
  has_same_givens_ = false;
  return quantities_->load(values, 1).evaluate(program_.output->quantities[place]);
}

std::string JudgeOutput::answer(NamedValues& values, std::uint64_t number) {
  begin_case(values);
  if (!range_) return one_answer(number);
  rules::Machine& machine = range_->load(values, number);
  const std::span<const rules::Word> all =
      machine.arena().read(machine.evaluate(program_.output->values));
  std::string text;
  Claim claim(budget_);
  for (const rules::Word& value : all) {
    std::optional<Datum> other = Datum{{value}};
    exchange(*program_.output->each, other);
    own_answer_.reset();
    if (&value != all.data()) text += program_.output->joint;
    text += one_answer(number);
    exchange(*program_.output->each, other);
    claim.resize(2 * footprint(text));
    budget_.spend();
  }
  return text;
}

std::string JudgeOutput::one_answer(std::uint64_t number) {
  if (!items_) {
    const Answer& found = own_answer();
    if (found.end_value) return found.end_value->to_string();
    const bool named = !found.players.empty() && found.winner != Winner::draw;
    return named ? found.players[static_cast<std::size_t>(found.winner)]
                 : std::string(to_string(found.winner));
  }
  // A case that breaks an assumption is refused before anything is worked out from it.
  if (!asks_about_others_ && guessed_ == nullptr) own_answer();
  rules::Machine& machine = items_->load(*values_, number);
  std::string text;
  for (const rules::Computed& item : program_.output->items) {
    std::string piece;
    write_bare(machine.arena(), machine.evaluate(item), item.result.type, piece);
    const bool needs_space =
        !text.empty() && !piece.empty() && !text.ends_with('\n') && !piece.starts_with('\n');
    text += (needs_space ? " " : "") + piece;
  }
  return text;
}

}  // namespace outplay
