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
  lets.push_back(
      {.kind = Step::local, .value = term, .name = "once " + std::to_string(lets.size())});
  return variable(lets.back().name, term->type);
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
  all.steps.insert(all.steps.begin(), lets.begin(), lets.end());
  return made(std::move(all));
}

}  // namespace outplay::rules
