#include "outplay/language/front/term.hpp"

#include "outplay/language/front/builtins.hpp"

namespace outplay::rules {

bool Term::calls(std::string_view builtin) const {
  return fn == Fn::call && builtins()[static_cast<std::size_t>(value)].name == builtin;
}

void for_each_term(const Term& term, const std::function<void(const Term&)>& visit) {
  visit(term);
  for_each_term(term.steps, visit);
  for (const TermPtr& part : term.parts) for_each_term(*part, visit);
}

void for_each_term(const std::vector<Step>& steps, const std::function<void(const Term&)>& visit) {
  for (const Step& step : steps) {
    for_each_term(*step.value, visit);
    if (step.last) for_each_term(*step.last, visit);
  }
}

bool uses(const Term& term, Register variable) {
  bool found = false;
  for_each_term(term, [&](const Term& inner) { found = found || inner.is_variable(variable); });
  return found;
}

void add_conjuncts(const TermPtr& test, std::vector<TermPtr>& all) {
  if (test->fn != Fn::both) return all.push_back(test);
  for (const TermPtr& part : test->parts) add_conjuncts(part, all);
}

}  // namespace outplay::rules
