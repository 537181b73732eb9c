#pragma once

// The one form of an expression after checking, in a rule file or in a formula. Names are resolved,
// every `let` is written out, and each operator has become one that knows its types. The machine,
// the provers, the printer and the writer of code all read these.

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "outplay/text/named_values.hpp"

namespace outplay::rules {

/// An integer, a set, or a handle to a text or list: its offset above its length.
using Word = std::int64_t;
/// Each variable of a program has its own. A formula belongs to no program, so its inputs have the
/// register 0, and are told apart by their names.
using Register = std::uint32_t;

constexpr Type integers{Type::integer, 1};
/// The largest member of a set that written code keeps as bits.
constexpr Word last_bit = 62;

struct Builtin;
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
  std::string name;  ///< The variable's; empty for one that the checker has added.

  bool is_loop() const { return kind == range || kind == each; }
  bool binds(const Term& term) const;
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
  apply,     // the function `value`: a recursive one, unless the program keeps its lets
};
// clang-format on

/// How a term is written, where there are several ways. It never changes the term's value.
enum class Notation : std::uint8_t {
  usual,
  turned,       ///< `b > a`, for `a < b`.
  truth,        ///< `true` or `false`.
  character,    ///< A text of one character, for its code.
  from_end,     ///< `-1` in `xs[-1]` or `xs[:-1]`. That number is the term's first constant.
  call,         ///< `xor(a, b)` for `a ^ b`; or a comprehension that has only a call's brackets.
  longer_call,  ///< `min(a, b, c)`, for `min(min(a, b), c)`.
};

struct Term {
  Fn fn = Fn::constant;
  Type type;
  Word value = 0;
  std::vector<TermPtr> parts;
  std::vector<Step> steps;
  std::size_t at = 0;  ///< Its place in the source.
  std::string text;    ///< The name of a variable or function; or a text's characters.
  Notation notation = Notation::usual;

  const Term& operator[](std::size_t i) const { return *parts[i]; }
  /// Requires a call.
  const Builtin& builtin() const;
  bool calls(std::string_view name) const;
  bool is_variable(Register reg) const { return fn == Fn::variable && value == reg; }
  bool is_number(Word n) const { return fn == Fn::constant && type == Type{} && value == n; }
  bool is_text() const { return fn == Fn::constant && type == Type{Type::text}; }
};

/// Is its value 0 or 1, by its form?
bool gives_truth(const Term& term);

/// Does it call one of the functions of graphs?
bool walks_a_graph(const Term& term);

/// Are they the same in all but their places? Two nulls are.
bool are_same(const TermPtr& a, const TermPtr& b);

/// Calls `visit` on a term and all within it.
void for_each_term(const Term& term, const std::function<void(const Term&)>& visit);
void for_each_term(const std::vector<Step>& steps, const std::function<void(const Term&)>& visit);
/// Does the term, or one within it, pass the test?
bool contains(const Term& term, const std::function<bool(const Term&)>& test);
bool uses(const Term& term, Register variable);
bool uses(const Term& term, const Step& step);

/// A copy, in which each part and each step's terms have been through `change`.
Term changed(Term term, const std::function<TermPtr(const TermPtr&)>& change);

/// Adds the tests that must all hold for this one to.
void add_conjuncts(const TermPtr& test, std::vector<TermPtr>& all);

/// What is known of a game in closed form, over its inputs. Each may be null.
struct FormulaTerms {
  TermPtr losing_if;
  TermPtr winning_if;
  TermPtr nim_value;
  TermPtr score;
  std::vector<TermPtr> quantities;  ///< As in the rules' `Printing`; or none.
};

}  // namespace outplay::rules
