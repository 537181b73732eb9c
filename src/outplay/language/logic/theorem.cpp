#include "outplay/language/logic/theorem.hpp"

#include "outplay/language/front/term_builders.hpp"
#include "outplay/language/logic/automaton.hpp"

namespace outplay::proofs {
namespace {

using rules::Fn;
using rules::Term;

[[noreturn]] void not_by_parts() { throw Unprovable{"it is not the XOR of a value for each part"}; }

/// The list in `xor(LIST)`, or in `xor(LIST) == 0` for a test of losing.
const rules::TermPtr& values_in(const Statement& claim) {
  const Term& whole = *claim.term;
  const bool is_of_losing = claim.subject == Subject::losing;
  if (is_of_losing && (whole.fn != Fn::equal || !whole[1].is_number(0))) not_by_parts();
  const Term& sum = is_of_losing ? whole[0] : whole;
  if (claim.subject == Subject::winning || !sum.calls("xor")) not_by_parts();
  return sum.parts[0];
}

}  // namespace

Statement of_one_part(const Statement& claim, const std::optional<Parts>& parts) {
  if (!parts) return claim;
  const rules::TermPtr& list = values_in(claim);
  const rules::TermPtr part = rules::variable(parts->field);
  if (are_same(list, parts->list)) return {Subject::nim_value, part};
  const Term& values = *list;
  if (values.fn != Fn::list || values.steps.size() != 1) not_by_parts();
  rules::Step loop = values.steps[0];
  if (loop.kind != rules::Step::each || !are_same(loop.value, parts->list)) not_by_parts();
  if (loop.binds(*part)) return {Subject::nim_value, values.parts[0]};
  // The loop's variable is the one part.
  loop.kind = rules::Step::local;
  loop.value = part;
  return {Subject::nim_value, rules::made({.fn = Fn::let, .parts = values.parts, .steps = {loop}})};
}

Theorem::Decision Theorem::decide(const Statement& claim) {
  if (!speaks_of(claim.subject)) throw Unprovable{"only who wins was proved"};
  const std::optional<Parts> sum = parts();
  Decision decision = compare(of_one_part(claim, sum));
  // Values other than the nim values may XOR to 0 in the same sums.
  if (sum && claim.subject == Subject::losing) decision.is_surely_wrong = false;
  return decision;
}

}  // namespace outplay::proofs
