#include "outplay/language/front/hoisting.hpp"

#include <algorithm>

#include "outplay/language/front/builtins.hpp"
#include "outplay/language/front/term_builders.hpp"

namespace outplay::rules {
namespace {

/// Puts a new variable in place of each call that the loops do not change, and its step in `lets`.
TermPtr without_calls(const TermPtr& term, const std::vector<Step>& loops,
                      std::vector<Step>& lets) {
  if (!term->steps.empty()) return term;
  const auto changes_it = [&](const Step& step) { return uses(*term, step); };
  if (term->fn != Fn::call || !term->builtin().has_name() || term->calls("range") ||
      std::any_of(loops.begin(), loops.end(), changes_it)) {
    return made(
        changed(*term, [&](const TermPtr& part) { return without_calls(part, loops, lets); }));
  }
  // No input's name has a space.
  lets.push_back({.kind = Step::local,
                  .value = term,
                  .name = fmt::format("{} {}", term->builtin().function(), lets.size() + 1)});
  return variable(lets.back().name, term->type);
}

TermPtr has_a_turn(const Step& step) {
  switch (step.kind) {
    case Step::range: return combined(Fn::at_most, step.value, step.last);
    case Step::each: return term_of("len(a) > 0", {{"a", step.value}});
    case Step::guard: return step.value;
    default: return truth(true);
  }
}

}  // namespace

TermPtr hoisted(const TermPtr& term) {
  Term inner = changed(*term, hoisted);
  if (inner.steps.empty() || inner.fn == Fn::let) return made(std::move(inner));
  std::vector<Step> lets;
  Term all = changed(inner, [&](const TermPtr& part) {
    const bool is_computed_once = part == inner.steps[0].value || part == inner.steps[0].last;
    return is_computed_once ? part : without_calls(part, inner.steps, lets);
  });
  const auto needs_an_item = [](const Step& it) {
    return contains(*it.value,
                    [](const Term& part) { return part.calls("min") || part.calls("max"); });
  };
  if (std::any_of(lets.begin(), lets.end(), needs_an_item))
    lets.insert(lets.begin(), {Step::guard, has_a_turn(inner.steps[0])});
  all.steps.insert(all.steps.begin(), lets.begin(), lets.end());
  return made(std::move(all));
}

}  // namespace outplay::rules
