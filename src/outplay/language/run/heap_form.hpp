#pragma once

// Rules that are provably a take-and-break game, which the heap engine can then answer at any size.

#include <optional>
#include <vector>

#include "outplay/language/run/affine.hpp"
#include "outplay/theory/heaps/heap_rules.hpp"

namespace outplay::rules {

/// A move of the rules, found without listing the others.
struct FoundMove {
  std::size_t rule = 0;
  std::vector<Word> locals;
  States parts;
};

/// The state is one heap, and each move takes from it, and leaves one or two parts, under
/// conditions that are linear in the heap.
class HeapForm {
 public:
  static std::optional<HeapForm> of(Instance& instance);

  const HeapRules& rules() const { return rules_; }
  /// The move of the rule file that does what `move` does to the heap.
  FoundMove translate(Word heap, const HeapMove& move) const;

 private:
  std::vector<LinearRule> cases_;
  HeapRules rules_;
};

/// The state is a text, and each move replaces a run of one character by other characters.
struct RunForm {
  static std::optional<RunForm> of(const Program& program);

  char32_t cell = 0;
  std::vector<std::size_t> widths;  ///< By rule.
  std::vector<std::u32string> replacements;
  HeapRules rules;
};

}  // namespace outplay::rules
