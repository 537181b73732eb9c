// What is known before play begins.

#include <algorithm>

#include "outplay/solutions/shape/layout_facts.hpp"

namespace outplay::solutions {
namespace shaping {
namespace {

/// The test, and what follows if it says that a list is a permutation or a tree.
void assume_with_meaning(const rules::Program& program, const TermPtr& test, Terms& tests) {
  tests.push_back(test);
  const auto is_up_to = [](const TermPtr& n, const TermPtr& last) {
    return both(at_least(n, 1), at_most(n, last));
  };
  if (test->calls("is_permutation")) {
    const Loop numbers(program, test->parts[0]);
    tests.push_back(numbers.for_all(is_up_to(numbers.item, size_of(test->parts[0]))));
  }
}

class InputFacts {
 public:
  InputFacts(const rules::Program& program, const std::vector<Start>& starts, Budget& budget)
      : facts(program, budget), program_(program), starts_(starts), state_(state_of(program)) {
    Terms inputs;
    std::size_t column = 0;
    for (const rules::Variable& it : program.variables) {
      inputs.push_back(term_for(it));
      if (it.kind == rules::Declaration::let) facts.enter(binding(inputs.back(), it.first->term));
      if (it.kind != rules::Declaration::state) continue;
      const Start& start = starts[column];
      inputs.back() = is_single(start) ? start.least : nullptr;
      if (it.first) enter_first(column, it.first->term);
      if (!is_single(start) && it.slot.type == Type{})
        facts.assume(at_most(start.least, start.most));
      ++column;
    }
    Terms tests;
    for (const rules::Assumption& it : program.assumptions)
      assume_with_meaning(program, it.term, tests);
    for (const TermPtr& test : tests) assume(test);
    for (const TermPtr& test : facts_of_layout(program, inputs)) facts.assume(test);
  }

  Facts facts;

 private:
  /// The columns that the term uses, and that have several starts.
  std::vector<std::size_t> several_in(const TermPtr& term) const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < starts_.size(); ++column) {
      if (!is_single(starts_[column]) && mentions(program_, term, state_[column]))
        columns.push_back(column);
    }
    return columns;
  }

  TermPtr at(TermPtr Start::* end, const TermPtr& term) const {
    Terms values;
    for (std::size_t column = 0; column < starts_.size(); ++column)
      values.push_back(starts_[column].*end ? starts_[column].*end : state_[column]);
    if (program_.has_player) values.push_back(rules::numeral(0));
    return where(state_, values, term);
  }

  void enter_first(std::size_t column, const TermPtr& first) {
    const Start& start = starts_[column];
    const Type type = state_[column]->type;
    if (!several_in(first).empty() || (!is_single(start) && type != Type{})) return;
    for (const TermPtr& end :
         is_single(start) ? Terms{start.least} : Terms{start.least, start.most}) {
      Step step = binding(end, at(&Start::least, first));
      if (first->type != type) step.kind = Step::each;
      facts.enter(step);
    }
  }

  /// The least and the most of a variable are each some start's, but not the same start's.
  void assume(const TermPtr& test) {
    const std::vector<std::size_t> several = several_in(test);
    if (several.size() > 1 || (!several.empty() && state_[several[0]]->type != Type{})) return;
    facts.assume(at(&Start::least, test));
    if (!several.empty()) facts.assume(at(&Start::most, test));
  }

  const rules::Program& program_;
  const std::vector<Start>& starts_;
  Terms state_;
};

}  // namespace

Facts facts_at_start(const Play& play, Facts inputs) {
  if (play.program.has_player) inputs.enter(binding(play.state.back(), rules::numeral(0)));
  for (std::size_t column = 0; column < play.starts.size(); ++column) {
    const Start& start = play.starts[column];
    const TermPtr& variable = play.state[column];
    if (is_single(start)) {
      inputs.enter(binding(variable, start.least));
      continue;
    }
    if (const auto& first = declaration_of(play.program, column).first) {
      Step step = binding(variable, first->term);
      if (first->term->type != variable->type) step.kind = Step::each;
      inputs.enter(step);
    }
    if (variable->type == Type{})
      inputs.assume(both(at_most(start.least, variable), at_most(variable, start.most)));
  }
  for (const rules::Assumption& it : play.program.assumptions) inputs.assume(it.term);
  return inputs;
}

}  // namespace shaping

proofs::Facts facts_of_inputs(const rules::Program& program, const std::vector<Start>& starts,
                              const Shape& shape, Budget& budget) {
  proofs::Facts facts = shaping::InputFacts(program, starts, budget).facts;
  for (const Presumption& it : shape.presumptions) facts.assume(it.test);
  return facts;
}

}  // namespace outplay::solutions
