#include "outplay/language/run/quantities.hpp"

#include <algorithm>
#include <set>

#include "outplay/core/wording.hpp"
#include "outplay/language/front/printer.hpp"
#include "outplay/language/front/term_builders.hpp"

namespace outplay::rules {
namespace {

bool is_question(const Term& term) { return term.calls("ask"); }

const Question& question_of(const Program& program, const Term& call) {
  return program.questions[static_cast<std::size_t>(call[0].value)];
}

bool has_formula(Asked asked) {
  return is_yes_or_no(asked) || is_one_of(asked, {Asked::score, Asked::nim_value, Asked::value});
}

/// A count is likelier to have a formula than what is left of it modulo a large number.
bool is_reduced(const Term& term) {
  constexpr Word least_modulus = 1000;
  const auto is_variable = [](const Term& it) { return it.fn == Fn::variable || is_question(it); };
  return term.fn == Fn::modulo && !contains(term[1], is_variable) &&
         (term[1].fn != Fn::constant || term[1].value >= least_modulus);
}

class QuantityFinder {
 public:
  explicit QuantityFinder(const Program& program) : program_(program) {
    for (const Variable& it : program.variables) known_.insert(it.slot.reg);
    if (program.has_player) known_.insert(program.state.back().reg);
    const auto is_long = [](const Variable& it) { return !it.first && it.slot.type != Type{}; };
    sweeps_a_list_ = program.output->each &&
                     std::any_of(program.variables.begin(), program.variables.end(), is_long);
    if (!program.input) return;
    for (const Layout::Item& item : program.input->items()) {
      if (item.sizes.empty() || item.sizes[0].is_own || item.sizes[0].term->fn != Fn::variable ||
          !known_.contains(item.variable->value) || known_.contains(item.sizes[0].term->value))
        continue;
      lengths_[item.sizes[0].term->value] = term_of("len(a)", {{"a", item.variable}});
    }
  }

  /// The same term, with a question for each quantity. Its questions are numbered anew.
  TermPtr asking(const TermPtr& term) {
    if (term->type == Type{} && term->fn != Fn::choose && !is_reduced(*term) && is_hard(*term)) {
      if (const TermPtr whole = without_sizes(term); is_closed(*whole))
        return ask({.asked = Asked::quantity, .quantity = place_of(whole)}, term, list_of({}));
    }
    if (!is_question(*term))
      return made(changed(*term, [&](const TermPtr& part) { return asking(part); }));
    return ask(question_of(program_, *term), term, asking(term->parts[1]));
  }

  std::vector<Computed> quantities;
  std::vector<Question> questions;

 private:
  /// Would the formulas for the winner and the score leave it unknown, or take a loop to give it?
  bool is_hard(const Term& term) const {
    return contains(term, [&](const Term& it) {
      return is_question(it) ? sweeps_a_list_ || !has_formula(question_of(program_, it).asked)
                             : !it.steps.empty() && it.fn != Fn::let && contains(it, is_question);
    });
  }

  /// With `len(xs)` for the n of `xs[n]`.
  TermPtr without_sizes(const TermPtr& term) const {
    if (term->fn == Fn::variable && lengths_.contains(term->value)) return lengths_.at(term->value);
    return made(changed(*term, [&](const TermPtr& part) { return without_sizes(part); }));
  }

  bool is_closed(const Term& term) const {
    std::set<Word> bound = known_;
    for_each_term(term, [&](const Term& it) {
      for (const Step& step : it.steps) {
        if (step.kind != Step::guard) bound.insert(step.variable);
      }
    });
    return !contains(term, [&](const Term& it) {
      return it.fn == Fn::apply || (it.fn == Fn::variable && !bound.contains(it.value));
    });
  }

  std::size_t place_of(const TermPtr& quantity) {
    const auto is_it = [&](const Computed& it) { return are_same(it.term, quantity); };
    const std::size_t place =
        std::find_if(quantities.begin(), quantities.end(), is_it) - quantities.begin();
    if (place == quantities.size()) quantities.push_back({quantity});
    return place;
  }

  TermPtr ask(const Question& question, const TermPtr& in_place_of, const TermPtr& values) {
    questions.push_back(question);
    Term call = *call_of("ask", question.type(), {numeral(std::ssize(questions) - 1), values});
    call.at = in_place_of->at;
    return made(std::move(call));
  }

  const Program& program_;
  bool sweeps_a_list_ = false;       ///< To pose each of those positions would take too long.
  std::set<Word> known_;             ///< The registers of the game's own variables.
  std::map<Word, TermPtr> lengths_;  ///< By the register of a size.
};

TermPtr with_questions_named(const Program& program, const TermPtr& term) {
  const auto named = [&](const TermPtr& part) { return with_questions_named(program, part); };
  if (!is_question(*term)) return made(changed(*term, named));
  const Question& question = question_of(program, *term);
  std::vector<std::string> arguments;
  if (question.of) arguments.push_back(question.of->text);
  for (std::size_t i = 0; i < question.inputs.size(); ++i)
    arguments.push_back(
        fmt::format("{} = {}", question.inputs[i]->text, printed(*named((*term)[1].parts[i]))));
  const std::string name(asked_names.at(static_cast<std::size_t>(question.asked)));
  return variable(
      arguments.empty() ? name : fmt::format("{}({})", name, fmt::join(arguments, ", ")),
      term->type);
}

}  // namespace

void find_quantities(Program& program, bool asks) {
  const auto has_question = [](const Function& it) { return contains(*it.body, is_question); };
  if (!program.output ||
      std::any_of(program.functions.begin(), program.functions.end(), has_question))
    return;
  QuantityFinder finder(program);
  Printing output = *program.output;
  if (output.each && contains(*output.values.term, is_question)) return;
  for (Computed& item : output.items) item.term = finder.asking(item.term);
  const auto needs_search = [](const Question& it) {
    return it.asked != Asked::quantity && !has_formula(it.asked);
  };
  if (finder.quantities.empty() ||
      std::any_of(finder.questions.begin(), finder.questions.end(), needs_search))
    return;
  if (!asks) {
    program.output->quantities = finder.quantities;
    return;
  }
  program.output = output;
  program.questions = finder.questions;
}

std::string quantity_name(const Program& program, std::size_t quantity) {
  return printed(*with_questions_named(program, program.output->quantities[quantity].term));
}

bool is_yes_or_no(const Program& program, std::size_t quantity) {
  const Term& term = *program.output->quantities[quantity].term;
  return is_question(term) ? is_yes_or_no(question_of(program, term).asked) : gives_truth(term);
}

bool needs_result_too(const Program& program) {
  QuantityFinder finder(program);
  for (const Computed& item : program.output->items) finder.asking(item.term);
  return std::any_of(finder.questions.begin(), finder.questions.end(),
                     [](const Question& it) { return it.asked != Asked::quantity; });
}

}  // namespace outplay::rules
