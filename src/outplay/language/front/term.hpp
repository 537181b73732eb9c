#pragma once

// The typed program's expressions. Names are resolved, every `let` is written out, and each
// operator has become one that knows its types. The back ends and the provers all read these.

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "outplay/text/named_values.hpp"

namespace outplay::rules {

/// An integer, a set, or a handle to a text or list: its offset above its length.
using Word = std::int64_t;
/// Each variable has its own.
using Register = std::uint32_t;

struct Term;
using TermPtr = std::shared_ptr<const Term>;

/// One clause of a move or a comprehension. The later ones run inside it.
struct Step {
  enum Kind : std::uint8_t {
    range,  ///< `variable` runs from `value` to `last`.
    each,   ///< `variable` runs through the list or text `value`.
    guard,  ///< `value` must not be 0.
    local,  ///< `variable` is `value`.
  };

  Kind kind;
  TermPtr value;
  Register variable = 0;
  TermPtr last;
};

// clang-format off
enum class Fn : std::uint8_t {
  constant,  // `value`; for a text, its handle
  variable,  // the register `value`
  add, subtract, multiply, divide, modulo, least, most, bit_or, bit_xor,
  less, at_most, equal, negation, both, either,  // these give 0 or 1
  choose,    // the second part if the first is not 0, and else the third
  length, index,
  call,      // the builtin `value`
  list,      // the parts, for each way through the steps
  any,       // is the part not 0 for some way through the steps?
  let,       // the part, after steps that are all local
  apply,     // the recursive function `value`
};
// clang-format on

struct Term {
  Fn fn = Fn::constant;
  Type type;
  Word value = 0;
  std::vector<TermPtr> parts;
  std::vector<Step> steps;
  std::size_t at = 0;  ///< Its place in the source.

  const Term& operator[](std::size_t i) const { return *parts[i]; }
  bool calls(std::string_view builtin) const;
  bool is_variable(Register reg) const { return fn == Fn::variable && value == reg; }
};

/// Calls `visit` on a term and all within it.
void for_each_term(const Term& term, const std::function<void(const Term&)>& visit);
void for_each_term(const std::vector<Step>& steps, const std::function<void(const Term&)>& visit);

bool uses(const Term& term, Register variable);

/// Adds the tests that must all hold for this one to.
void add_conjuncts(const TermPtr& test, std::vector<TermPtr>& all);

}  // namespace outplay::rules
