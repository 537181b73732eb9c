// Formulas: from an expression to a term that belongs to no program, and from that to a program.

#include <algorithm>

#include "outplay/language/front/checker.hpp"
#include "outplay/language/front/printer.hpp"
#include "outplay/language/run/generator.hpp"

namespace outplay::rules {
namespace {

/// Gives a formula's variables registers in a program, and its texts their places.
class Linker {
 public:
  Linker(Program& program, const std::vector<Field>& inputs, bool keeps_places)
      : check_(program), keeps_places_(keeps_places) {
    for (const Field& input : inputs) {
      const Term& it = *inputs_.emplace_back(check_.fresh(input.type, input.name));
      program.variables.push_back(
          {input.name, Declaration::state, {static_cast<Register>(it.value), it.type}});
    }
  }

  TermPtr linked(const Term& term) {
    Term copy = term;
    if (!keeps_places_) copy.at = 0;
    if (term.is_text()) copy.value = check_.text(term.text)->value;
    if (term.fn == Fn::variable) copy.value = register_of(term);
    const std::size_t outer = scope_.size();
    for (Step& step : copy.steps) {
      step.value = linked(*step.value);
      if (step.last) step.last = linked(*step.last);
      if (step.kind == Step::guard) continue;
      scope_.emplace_back(step, static_cast<Register>(check_.fresh({})->value));
      step.variable = scope_.back().second;
    }
    for (TermPtr& part : copy.parts) part = linked(*part);
    scope_.resize(outer);
    return made(std::move(copy));
  }

 private:
  Word register_of(const Term& variable) const {
    const auto local = std::find_if(scope_.rbegin(), scope_.rend(),
                                    [&](const auto& it) { return it.first.binds(variable); });
    if (local != scope_.rend()) return local->second;
    const auto input = std::find_if(inputs_.rbegin(), inputs_.rend(), [&](const TermPtr& it) {
      return it->text == variable.text && it->type == variable.type;
    });
    if (input != inputs_.rend()) return (*input)->value;
    fail_input("The formula uses '{}', which is no input here.", printable(variable.text));
  }

  Checker check_;
  bool keeps_places_;
  std::vector<TermPtr> inputs_;
  std::vector<std::pair<Step, Register>> scope_;
};

}  // namespace

TermPtr read_formula(const Source& source, const Node& expression,
                     const std::vector<Field>& inputs) {
  Program program{.source = source};
  Checker check(program);
  for (const Field& input : inputs) {
    const TermPtr value = variable(input.name, input.type);
    for (const std::string& name : input.aliases)
      check.scope.insert(check.scope.begin(), {name, value});
    check.scope.push_back({input.name, value});
  }
  return check.value(expression);
}

TermPtr read_formula(const Source& source, const std::vector<Field>& inputs) {
  return read_formula(source, parse_expression(source), inputs);
}

std::shared_ptr<const Program> compile_formula(const TermPtr& formula,
                                               const std::vector<Field>& inputs,
                                               const Source* source) {
  auto program = std::make_shared<Program>();
  program->source = source != nullptr ? *source : Source{"the formula", printed(*formula)};
  program->assumptions.push_back({{Linker(*program, inputs, source != nullptr).linked(*formula)}});
  generate(*program);
  return program;
}

}  // namespace outplay::rules
