#include "outplay/language/front/symmetry.hpp"

#include <algorithm>
#include <set>

#include "outplay/language/front/builtins.hpp"
#include "outplay/language/front/idioms.hpp"

namespace outplay::rules {
namespace {

// Reorder the list, and rename each index that runs over all of it to match. If every number below
// stays the same, and every list stays the same multiset, the moves do too.
class OrderCheck {
 public:
  explicit OrderCheck(Register list) : list_(list) {}

  bool steps(const std::vector<Step>& all) {
    return std::all_of(all.begin(), all.end(), [&](const Step& step) {
      if (step.kind == Step::each) return bag(*step.value);
      if (step.kind != Step::range) return fixed(*step.value);
      if (!runs_over_indices(step, list_)) return fixed(*step.value) && fixed(*step.last);
      indices_.insert(step.variable);
      return true;
    });
  }

  /// Does the term keep its value?
  bool fixed(const Term& term) {
    if (term.fn == Fn::variable) return term.value != list_ && !is_index(term);
    if (term.fn == Fn::apply) return false;
    if (term.fn == Fn::equal && is_index(term[0]) && is_index(term[1])) return true;
    if (term.fn == Fn::index && is_index(term[1])) return in_place(term[0]);
    if (term.fn == Fn::list && !term.steps.empty()) return is_apart(term);
    const bool forgets_order =
        term.fn == Fn::length || (term.fn == Fn::call && term.builtin().ignores_order);
    if (!steps(term.steps)) return false;
    for (std::size_t i = 0; i < term.parts.size(); ++i) {
      if (!(i == 0 && forgets_order ? bag(term[0]) : fixed(term[i]))) return false;
    }
    return true;
  }

  /// Does the list keep its elements?
  bool bag(const Term& term) {
    if (in_place(term)) return true;
    if (term.fn == Fn::choose) return fixed(term[0]) && bag(term[1]) && bag(term[2]);
    if (term.fn == Fn::list)
      return steps(term.steps) && std::all_of(term.parts.begin(), term.parts.end(),
                                              [&](const TermPtr& item) { return fixed(*item); });
    if (term.calls("list.join")) return drops_one(term) || (bag(term[0]) && bag(term[1]));
    return fixed(term);
  }

 private:
  bool is_index(const Term& term) const {
    return term.fn == Fn::variable && indices_.contains(static_cast<Register>(term.value));
  }

  bool is_apart(const Term& term) const {
    return !contains(term, [&](const Term& inner) {
      return inner.is_variable(list_) || is_index(inner) || inner.fn == Fn::apply;
    });
  }

  /// The list, with some elements replaced.
  bool in_place(const Term& term) {
    return term.is_variable(list_) ||
           (term.calls("list.put") && is_index(term[1]) && in_place(term[0]) && fixed(term[2]));
  }

  /// xs[:i] + xs[i+1:]
  bool drops_one(const Term& join) const {
    const Term& left = join[0];
    const Term& right = join[1];
    return left.calls("list.slice") && right.calls("list.slice") && left[0].is_variable(list_) &&
           right[0].is_variable(list_) && left[1].is_number(0) && is_index(left[2]) &&
           right[1].fn == Fn::add &&
           right[1][0].is_variable(static_cast<Register>(left[2].value)) &&
           right[1][1].is_number(1) && right[2].is_number(INT64_MAX);
  }

  Register list_;
  std::set<Register> indices_;
};

}  // namespace

bool is_multiset(const Program& program, std::size_t column) {
  if (program.state[column].type != Type{Type::integer, 1} || program.has_parts) return false;
  OrderCheck check(program.state[column].reg);
  for (const EndingRule& ending : program.endings) {
    if (!check.fixed(*ending.test) || (ending.value && !check.fixed(*ending.value))) return false;
  }
  if (program.stuck_value && !check.fixed(*program.stuck_value)) return false;
  return std::all_of(program.rules.begin(), program.rules.end(), [&](const Rule& rule) {
    if (!check.steps(rule.steps)) return false;
    for (std::size_t i = 0; i < rule.targets.size(); ++i) {
      const Term& target = *rule.targets[i].term;
      if (!(i == column ? check.bag(target) : check.fixed(target))) return false;
    }
    return check.fixed(*rule.gain.term) && check.fixed(*rule.give.term) &&
           check.fixed(*rule.again.term);
  });
}

}  // namespace outplay::rules
