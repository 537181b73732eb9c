#pragma once

#include <optional>
#include <vector>

#include "outplay/language/run/instance.hpp"

namespace outplay::rules {

/// constant + n × heap + a × choice, where `choice` is the variable of a rule's last range.
struct Affine {
  Int128 constant = 0;
  Int128 n = 0;
  Int128 a = 0;

  bool is_constant() const { return n == 0 && a == 0; }
  Int128 at(Int128 heap, Int128 choice) const { return constant + (n * heap) + (a * choice); }
  Affine operator+(const Affine& o) const { return {constant + o.constant, n + o.n, a + o.a}; }
  Affine operator*(Int128 k) const { return {constant * k, n * k, a * k}; }
  Affine operator-(const Affine& o) const { return *this + (o * -1); }
};

/// One rule, with its loops over constants fixed at one value each.
struct LinearRule {
  std::size_t rule = 0;
  bool has_choice = false;
  std::vector<Affine> locals;
  std::vector<Affine> not_negative;
  std::vector<Affine> not_zero;
  std::vector<Affine> parts;
};

/// All of the moves of a game whose state is one integer; nothing if any is not linear.
std::optional<std::vector<LinearRule>> linear_rules(Instance& instance);

}  // namespace outplay::rules
