#include "outplay/formulas/prove/flip_theorem.hpp"

#include <algorithm>

#include "outplay/language/front/term_builders.hpp"
#include "outplay/language/logic/automaton.hpp"
#include "outplay/language/run/instance.hpp"

namespace outplay::proofs {
namespace {

using rules::Fn;
using rules::made;
using rules::Step;
using rules::Term;
using rules::term_of;
using rules::TermPtr;

/// A variable stays where `value_of` gives null.
TermPtr replaced(const TermPtr& term, const std::function<TermPtr(const Term&)>& value_of) {
  const TermPtr value = term->fn == Fn::variable ? value_of(*term) : nullptr;
  return value
             ? value
             : made(changed(*term, [&](const TermPtr& part) { return replaced(part, value_of); }));
}

/// It passes only where the number is small too, since `Facts` knows little of remainders.
TermPtr has_parity(const TermPtr& number, bool is_odd) {
  return term_of(is_odd ? "n == -1 or n == 1 or n == -3 or n == 3" : "n == 0 or n == 2 or n == -2",
                 {{"n", number}});
}

/// Has the rule a move in which its loops over numbers are at their first turn? But the first such
/// loop is at `index`, unless that is null.
TermPtr has_move(const rules::Rule& rule, TermPtr index) {
  Term test{
      .fn = Fn::any, .parts = {rules::truth(true)}, .steps = {{Step::guard, rules::truth(true)}}};
  for (const Step& step : rule.steps) {
    if (step.kind != Step::range) {
      test.steps.push_back(step);
      continue;
    }
    const TermPtr turn = index ? std::exchange(index, nullptr) : step.value;
    test.steps.push_back({Step::guard, both(combined(Fn::at_most, step.value, turn),
                                            combined(Fn::at_most, turn, step.last))});
    test.steps.push_back({Step::local, turn, step.variable, nullptr, step.name});
  }
  return made(std::move(test));
}

bool takes_turns_to_win(const rules::Program& program) {
  const auto is_drawn = [](const rules::EndingRule& it) { return it.winner == Winner::draw; };
  const auto is_unusual = [](const rules::Rule& it) {
    return it.side || !it.again.term->is_number(0);
  };
  // A recursive function may read the state without naming it.
  return !program.has_scores && !program.has_parts && program.functions_of_rules == 0 &&
         std::none_of(program.endings.begin(), program.endings.end(), is_drawn) &&
         std::none_of(program.rules.begin(), program.rules.end(), is_unusual);
}

}  // namespace

FlipTheorem::FlipTheorem(std::shared_ptr<const rules::Program> program,
                         const std::vector<TermPtr>& floors,
                         const std::map<std::string, std::string>& fixed, Budget& budget)
    : program_(std::move(program)),
      fields_(rules::fields_of(*program_)),
      next_register_(static_cast<rules::Register>(program_->code.registers.size())),
      always_(*program_, budget) {
  if (!takes_turns_to_win(*program_)) throw Unprovable{"the moves are no simple turns"};
  for (const rules::Variable& it : program_->variables) {
    if (it.first && it.kind != rules::Declaration::state && !fixed.contains(it.name))
      always_.enter({Step::local, it.first->term, it.slot.reg, nullptr, it.name});
  }
  std::vector<TermPtr> tests;
  tests.reserve(floors.size());
  for (const TermPtr& floor : floors) tests.push_back(in_program(floor));
  for (const rules::Assumption& it : program_->assumptions) add_conjuncts(it.term, tests);
  keep_invariants(tests);
  if (!rules_are_safe()) throw Unprovable{"the rules may fail"};
  find_measure();
}

// The formula's loops get registers that the program does not have.
TermPtr FlipTheorem::in_program(const TermPtr& formula) {
  const std::function<TermPtr(const TermPtr&, std::vector<std::pair<Step, Step>>)> link =
      [&](const TermPtr& term, std::vector<std::pair<Step, Step>> scope) -> TermPtr {
    Term copy = *term;
    if (term->fn == Fn::variable) {
      for (const auto& [before, now] : scope) {
        if (before.binds(*term)) copy.value = now.variable;
      }
      if (copy.value != term->value) return made(std::move(copy));
      for (const rules::Variable& it : program_->variables) {
        if (it.name == term->text && it.slot.type == term->type && !it.first) return term_for(it);
      }
      throw Unprovable{"the formula has an input that the rules have not"};
    }
    for (Step& step : copy.steps) {
      step.value = link(step.value, scope);
      if (step.last) step.last = link(step.last, scope);
      const Step before = step;
      if (step.kind != Step::guard) step.variable = next_register_++;
      scope.emplace_back(before, step);
    }
    for (TermPtr& part : copy.parts) part = link(part, scope);
    return made(std::move(copy));
  };
  return link(formula, {});
}

TermPtr FlipTheorem::after(const TermPtr& term, const rules::Rule& rule) const {
  return replaced(term, [&](const Term& variable) -> TermPtr {
    for (std::size_t i = 0; i < program_->state.size(); ++i) {
      if (!variable.is_variable(program_->state[i].reg)) continue;
      return i < rule.targets.size() ? rule.targets[i].term
                                     : combined(Fn::subtract, rules::numeral(1), made(variable));
    }
    return nullptr;
  });
}

Facts FlipTheorem::in_play(bool is_open) const {
  Facts facts = always_;
  for (const TermPtr& test : invariants_) facts.assume(test);
  for (const rules::EndingRule& ending : program_->endings) {
    if (is_open) facts.assume(negated(ending.test));
  }
  return facts;
}

bool FlipTheorem::every_move(const Demand& demand) const {
  return std::all_of(program_->rules.begin(), program_->rules.end(), [&](const rules::Rule& rule) {
    Facts facts = in_play(true);
    for (const Step& step : rule.steps) facts.enter(step);
    return facts.proves(demand(rule));
  });
}

// It drops the tests that a move may break, until none can be.
void FlipTheorem::keep_invariants(std::vector<TermPtr> tests) {
  do {
    invariants_ = tests;
    std::erase_if(tests, [&](const TermPtr& test) {
      return !every_move([&](const rules::Rule& rule) { return after(test, rule); });
    });
  } while (tests.size() < invariants_.size());
}

bool FlipTheorem::rules_are_safe() const {
  Facts facts = in_play(false);
  for (const rules::EndingRule& ending : program_->endings) {
    if (!facts.is_safe(ending.test)) return false;
    facts.assume(negated(ending.test));
  }
  return std::all_of(program_->rules.begin(), program_->rules.end(), [&](const rules::Rule& rule) {
    return std::all_of(rule.targets.begin(), rule.targets.end(),
                       [&](const rules::Computed& target) {
                         return facts.is_safe(made({.fn = Fn::list,
                                                    .type = target.term->type.list(),
                                                    .parts = {target.term},
                                                    .steps = rule.steps}));
                       });
  });
}

void FlipTheorem::find_measure() {
  for (const rules::Variable& it : program_->variables) {
    if (it.kind != rules::Declaration::state || it.first || it.slot.type.levels() == 0) continue;
    std::vector<const char*> patterns{"len(a)"};
    if (it.slot.type == rules::integers)
      patterns.insert(patterns.end(), {"sum(a)", "sum(a) - len(a)", "sum(a) + len(a)"});
    for (const char* pattern : patterns) {
      measure_ = term_of(pattern, {{"a", rules::variable(it.name, it.slot.type)}});
      const TermPtr now = in_program(measure_);
      Facts facts = in_play(true);
      name_extreme_items(facts);
      const auto falls = [&](const rules::Rule& rule) {
        return combined(Fn::less, after(now, rule), now);
      };
      if (every_move(falls) && facts.proves(combined(Fn::at_most, rules::numeral(0), now))) return;
    }
  }
  throw Unprovable{"no reason was found why play must end"};
}

// A list that is not empty has a largest and a least item, and they bound its sum.
std::vector<TermPtr> FlipTheorem::name_extreme_items(Facts& facts) {
  std::vector<TermPtr> indices;
  constexpr rules::Word largest_bound = 3;
  for (const rules::Variable& it : program_->variables) {
    if (it.kind != rules::Declaration::state || it.slot.type != rules::integers) continue;
    for (const char* fact :
         {"a[i] > c or sum(a) <= c * len(a)", "a[i] < c or sum(a) >= c * len(a)"}) {
      const TermPtr i = made({.fn = Fn::variable, .value = next_register_++, .text = "i"});
      const auto assume = [&](const char* pattern, rules::Word c) {
        facts.assume(term_of(std::string("len(a) == 0 or ") + pattern,
                             {{"a", term_for(it)}, {"i", i}, {"c", rules::numeral(c)}}));
      };
      indices.push_back(i);
      assume("0 <= i and i < len(a)", 0);
      for (rules::Word c = 0; c <= largest_bound; ++c) assume(fact, c);
    }
  }
  return indices;
}

Theorem::Decision FlipTheorem::compare(const Statement& claim) {
  const auto test = rules::as_comparison(*claim.term);
  const bool is_parity =
      claim.subject == Subject::losing && test && test->left->fn == Fn::modulo &&
      (*test->left)[1].is_number(2) && (test->right->is_number(0) || test->right->is_number(1)) &&
      (test->relation == rules::Relation::equal || test->relation == rules::Relation::unequal);
  if (!is_parity) throw Unprovable{"the formula is no parity"};
  const TermPtr number = in_program(test->left->parts[0]);
  const bool odd_loses = test->right->is_number(1) == (test->relation == rules::Relation::equal);
  const TermPtr loses = has_parity(number, odd_loses);
  const TermPtr wins = has_parity(number, !odd_loses);
  const auto flips = [&](const rules::Rule& rule) {
    return has_parity(combined(Fn::subtract, after(number, rule), number), true);
  };
  if (!every_move(flips)) throw Unprovable{"it was not shown that every move flips it"};
  Facts facts = in_play(false);
  for (const rules::EndingRule& ending : program_->endings) {
    if (!facts.proves(either(negated(ending.test), ending.winner == Winner::first ? wins : loses)))
      throw Unprovable{"it was not shown to be right where the game is over"};
    facts.assume(negated(ending.test));
  }
  std::vector<TermPtr> indices = name_extreme_items(facts);
  indices.emplace_back();
  for (const rules::Rule& rule : program_->rules) {
    for (const TermPtr& index : indices) facts.assume(negated(has_move(rule, index)));
  }
  if (!facts.proves(loses)) throw Unprovable{"it was not shown to be right where there is no move"};
  return {.holds = true};
}

}  // namespace outplay::proofs
