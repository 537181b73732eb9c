#pragma once

#include <memory>
#include <optional>

#include "outplay/core/table.hpp"
#include "outplay/rules/machine.hpp"

namespace outplay::rules {

/// One expression of the rule language, as a test on the integer `n`.
class Formula {
 public:
  Formula(Source source, Budget& budget);

  bool holds(Word n);
  /// A period of its truth, not always the least, where its form proves one: `n` occurs only in
  /// polynomials modulo a number, and in comparisons with numbers.
  std::optional<Period> period() const;

 private:
  Node expression_;
  Instance instance_;
  Machine machine_;
};

}  // namespace outplay::rules
