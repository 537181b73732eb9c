// What is known before play begins.

#include <algorithm>

#include "outplay/solutions/shape/layout_facts.hpp"

namespace outplay::solutions {
namespace shaping {
namespace {

/// The test, and what follows if it says that a list is a permutation or a tree.
void add_with_meaning(const rules::Program& program, const TermPtr& test, Terms& tests) {
  tests.push_back(test);
  if (!test->calls("is_permutation") && !test->calls("is_tree")) return;
  const TermPtr& list = test->parts[0];
  const Loop each(program, list);
  const auto is_up_to = [](const TermPtr& n, const TermPtr& last) {
    return both(at_least(n, 1), at_most(n, last));
  };
  const auto has_end = [&](Word i) {
    return is_up_to(combined(Fn::index, each.item, rules::numeral(i)), plus(size_of(list), 1));
  };
  tests.push_back(each.for_all(test->calls("is_permutation") ? is_up_to(each.item, size_of(list))
                                                             : both(at_least(size_of(each.item), 2),
                                                                    both(has_end(0), has_end(1)))));
}

/// Leaves out the tests that use one of those variables, or anything that is made from one.
void drop_tests_of(const rules::Program& program,
                   bool (*is_changed)(const rules::Program&, const rules::Variable&),
                   Terms& tests) {
  Terms changed;
  const auto is_void = [&](const TermPtr& term) {
    return std::any_of(changed.begin(), changed.end(),
                       [&](const TermPtr& it) { return mentions(program, term, it); });
  };
  for (const rules::Variable& it : program.variables) {
    if (is_changed(program, it) || (it.first && is_void(it.first->term)))
      changed.push_back(term_for(it));
  }
  std::erase_if(tests, is_void);
}

/// What the layout and `assume` say. The values of `output for` keep only to the latter, and those
/// that `output` asks about to neither.
Terms tests_of_inputs(const rules::Program& program) {
  Terms tests = facts_of_layout(program);
  drop_tests_of(program, is_replaced, tests);
  for (const rules::Assumption& it : program.assumptions) add_with_meaning(program, it.term, tests);
  drop_tests_of(program, is_asked_about, tests);
  return tests;
}

class InputFacts {
 public:
  InputFacts(const rules::Program& program, const std::vector<Start>& starts, Budget& budget,
             Parts parts)
      : facts(program, budget), program_(program), starts_(starts), state_(state_of(program)) {
    std::size_t column = 0;
    for (const rules::Variable& it : program.variables) {
      if (it.kind == rules::Declaration::let) facts.enter(local_step(term_for(it), it.first->term));
      if (it.kind != rules::Declaration::state) continue;
      const Start& start = starts[column];
      const TermPtr first = first_value(program, it);
      if (first && (parts == Parts::some || first->type == it.slot.type))
        enter_first(column, first);
      if (!is_single(start) && it.slot.type == Type{} && parts == Parts::some)
        facts.assume(at_most(start.least, start.most));
      ++column;
    }
    for (const TermPtr& test : tests_of_inputs(program)) assume(test);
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
      Step step = local_step(end, at(&Start::least, first));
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
  if (play.program.has_player) inputs.enter(local_step(play.state.back(), rules::numeral(0)));
  bool is_any_open = false;
  for (std::size_t column = 0; column < play.starts.size(); ++column) {
    const Start& start = play.starts[column];
    const TermPtr& variable = play.state[column];
    const rules::Variable& declared = declaration_of(play.program, column);
    const TermPtr first = first_value(play.program, declared);
    // Play also starts wherever `output` asks.
    const bool follows_another = first && declared.uses_state && is_any_open;
    if (is_asked_about(play.program, declared) || follows_another) {
      is_any_open = true;
      continue;
    }
    if (is_single(start)) {
      inputs.enter(local_step(variable, start.least));
      continue;
    }
    if (first) {
      Step step = local_step(variable, first);
      if (first->type != variable->type) step.kind = Step::each;
      inputs.enter(step);
    }
    if (variable->type == Type{})
      inputs.assume(both(at_most(start.least, variable), at_most(variable, start.most)));
  }
  return assuming(inputs, tests_of_inputs(play.program));
}

}  // namespace shaping

proofs::Facts facts_of_inputs(const rules::Program& program, const std::vector<Start>& starts,
                              const Shape& shape, Budget& budget, Parts parts) {
  proofs::Facts facts = shaping::InputFacts(program, starts, budget, parts).facts;
  for (const TermPtr& test : shape.presumptions) facts.assume(test);
  return facts;
}

}  // namespace outplay::solutions
