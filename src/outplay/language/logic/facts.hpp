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

 private:
  struct Knowledge;
  std::shared_ptr<Knowledge> knowledge_;
};

}  // namespace outplay::proofs
