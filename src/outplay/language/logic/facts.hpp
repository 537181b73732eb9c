#pragma once

#include <memory>

#include "outplay/core/budget.hpp"
#include "outplay/language/front/program.hpp"

namespace outplay::proofs {

/// What is known at one place in some rules, and what follows from that by linear arithmetic. What
/// is not linear, such as `row[i]` or `len(s)`, is an unknown of its own. A copy is independent of
/// the original, and cheap.
class Facts {
 public:
  /// The program has the functions that terms apply. Both must outlive this.
  Facts(const rules::Program& program, Budget& budget);

  void assume(const rules::TermPtr& test);
  /// Goes inside a loop, a guard or a local. Its variable hides any earlier one.
  void enter(const rules::Step& step);
  /// False says nothing.
  bool proves(const rules::TermPtr& test) const;
  /// Is it proved that the term has no index out of range, division by 0, or the like? Overflow is
  /// not looked for.
  bool is_safe(const rules::TermPtr& term) const;

  /// The least number that the term is proved not to pass. If the facts contradict each other, that
  /// is the least of all words.
  std::optional<rules::Word> ceiling(const rules::TermPtr& term) const;

  /// A test for a term to pass, or null.
  using Demand = std::function<rules::TermPtr(const rules::TermPtr&)>;
  /// Is each demand on the term and its parts proved, wherever that part is computed? The body of a
  /// function that is known and not recursive stands in for its application.
  bool meets(const Demand& demand, const rules::TermPtr& term) const;

 private:
  struct Knowledge;

  Knowledge& own_knowledge();
  bool meets(const Demand& demand, const rules::TermPtr& term, std::size_t& parts_left) const;

  std::shared_ptr<Knowledge> knowledge_;
};

}  // namespace outplay::proofs
