#include "outplay/formulas/sweep.hpp"

#include "outplay/core/wording.hpp"
#include "outplay/language/front/start_terms.hpp"
#include "outplay/language/front/term_builders.hpp"

namespace outplay::formulas {

Sweep::Sweep(const rules::TermPtr& formula, std::vector<Field> inputs, std::size_t changing,
             Budget& budget)
    : inputs_(std::move(inputs)),
      changing_(changing),
      whole_(rules::Probe::of_formula(formula, inputs_, budget)) {
  const rules::TermPtr rest = without_steady_parts(formula, budget);
  rest_ = rules::Probe::of_formula(rest, inputs_, budget);
  rest_->make_inputs_constant();
  whole_->make_inputs_constant();
}

rules::TermPtr Sweep::without_steady_parts(const rules::TermPtr& term, Budget& budget) {
  const auto changes = [&](const rules::Term& it) {
    return it.is_variable(0) && it.text == inputs_[changing_].name;
  };
  if (term->parts.empty()) return term;
  if (contains(*term, changes) || !rules::is_formula(*term))
    return rules::made(changed(
        *term, [&](const rules::TermPtr& part) { return without_steady_parts(part, budget); }));
  steady_.push_back(rules::Probe::of_formula(term, inputs_, budget));
  // No input's name has a space.
  inputs_.push_back({fmt::format("part {}", steady_.size()), term->type});
  return rules::variable(inputs_.back().name, term->type);
}

rules::Word Sweep::first(NamedValues values) {
  const bool has_all_parts = is_accepted([&] {
    for (const auto& part : steady_) values.emplace_back(part->datum(values));
  });
  // A part may fail where the formula keeps it under a test.
  in_use_ = has_all_parts ? rest_.get() : whole_.get();
  return in_use_->value(values);
}

}  // namespace outplay::formulas
