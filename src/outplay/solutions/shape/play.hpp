#pragma once

// A game's moves, as steps from one state to the next, in the form that `Facts` reasons about.

#include "outplay/language/front/term_builders.hpp"
#include "outplay/solutions/shape/shape.hpp"

namespace outplay::solutions::shaping {

using proofs::Facts;
using rules::Fn;
using rules::last_bit;
using rules::Relation;
using rules::Step;
using rules::Term;
using rules::Word;
using Terms = std::vector<TermPtr>;

constexpr Type a_set{Type::set};

/// The declaration of a variable of the state; not of the player.
const rules::Variable& declaration_of(const rules::Program& program, std::size_t column);
/// Does `output` ask about positions in which it has another value?
bool is_asked_about(const rules::Program& program, const rules::Variable& variable);
/// That, or does `output for` run it through values?
bool is_replaced(const rules::Program& program, const rules::Variable& variable);
/// Of a variable of the state; null if it has none, or if `input` or `output` gives it another.
TermPtr first_value(const rules::Program& program, const rules::Variable& variable);
inline bool is_single(const Start& start) { return are_same(start.least, start.most); }

/// Of a list, a text or a set.
TermPtr size_of(const TermPtr& term);
/// `term + n`, as a person would write it. A null term is 0.
TermPtr plus(const TermPtr& term, Word n);
inline TermPtr minus(const TermPtr& a, const TermPtr& b) { return combined(Fn::subtract, a, b); }
inline TermPtr at_most(const TermPtr& a, const TermPtr& b) { return combined(Fn::at_most, a, b); }
inline TermPtr at_least(const TermPtr& a, Word n) {
  return compared(a, Relation::at_least, rules::numeral(n));
}
inline TermPtr equal(const TermPtr& a, const TermPtr& b) { return combined(Fn::equal, a, b); }
/// Is `a <= b <= a` proved?
inline bool are_equal(const Facts& facts, const TermPtr& a, const TermPtr& b) {
  return facts.proves(equal(a, b));
}
/// The term, where each of those variables has that value. No value may use one of the variables.
TermPtr where(const Terms& variables, const Terms& values, const TermPtr& term);

/// A loop over a list or a set, whose variable has a name that the program does not.
struct Loop {
  Loop(const rules::Program& program, const TermPtr& collection);
  TermPtr for_all(const TermPtr& test) const;

  TermPtr item;
  Step step;
};

/// Calls `visit` on a term, on all within it, and on the bodies of the functions that it reaches.
void for_each_reached(const rules::Program& program, const TermPtr& term,
                      const std::function<void(const Term&)>& visit);
bool mentions(const rules::Program& program, const TermPtr& term, const TermPtr& variable);

/// One part of what one rule leads to.
struct Transition {
  /// Those of the rule, after a guard for each ending; then those that bind `Play::next`.
  std::vector<Step> steps;
  Terms targets;  ///< As the rule has them, without the player.
};

struct Play {
  Play(const rules::Program& rules, const std::vector<Start>& first, Budget& meter);

  bool is_player(std::size_t column) const { return column >= starts.size(); }
  bool uses_state(const TermPtr& term) const;
  /// The term, in the state after a move.
  TermPtr after(const TermPtr& term) const { return where(state, next, term); }
  /// What is known within each transition, if this is known of the state before it.
  std::vector<Facts> moves_from(const Facts& before) const;

  const rules::Program& program;
  const std::vector<Start>& starts;
  Budget& budget;
  Terms state;
  Terms next;
  std::vector<Transition> transitions;
  /// All that is computed at a state, each within the steps that lead to it.
  Terms computed;
  /// The endings' tests, and the transitions' steps: all that decides where play goes.
  Terms deciding;

 private:
  void add_rule(const rules::Rule& rule, std::vector<Step> steps);
};

Facts assuming(Facts facts, const Terms& tests);
/// What is known of the state at any start, given what is known of the inputs.
Facts facts_at_start(const Play& play, Facts inputs);

}  // namespace outplay::solutions::shaping
