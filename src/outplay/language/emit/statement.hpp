#pragma once

// A program as statements over terms, before it is worded in any language.

#include <map>
#include <optional>

#include "outplay/language/front/term.hpp"

namespace outplay::codegen {

using rules::Fn;
using rules::Step;
using rules::Term;
using rules::TermPtr;

struct Statement;
using Block = std::vector<Statement>;

/// What a function takes and gives.
struct Signature {
  enum Role : std::uint8_t {
    inner,     ///< Only the program's own code calls it.
    entry,     ///< A user calls it, with the language's usual types.
    leetcode,  ///< A method of LeetCode's class, with that site's types.
    main,
  };

  Role role = inner;
  std::vector<TermPtr> parameters;
  bool gives_test = false;
  bool gives_int = false;      ///< LeetCode's, of 32 bits.
  std::optional<Type> second;  ///< It gives a pair.
  /// Its arithmetic is right for all inputs within their bounds, in wider integers if need be.
  bool is_formula = false;
  bool is_deep = false;           ///< The main function needs a large stack.
  bool continues_inputs = false;  ///< What is known of the game's inputs holds for its parameters.
  std::map<std::string, std::string> aliases;  ///< What to call some parameters.
};

struct Statement {
  enum Kind : std::uint8_t {
    declare,   ///< The variable `target` is `value`.
    assign,    ///< `target`, a variable or something in one, becomes `value`.
    append,    ///< `value` goes onto the end of `target`.
    perform,   ///< `value` is a call that changes its first argument, or prints.
    branch,    ///< `body` if `value` holds, and else `otherwise`.
    repeat,    ///< `body`, while `value` holds.
    within,    ///< `body`, inside `steps`. With a `value`, which the body makes true, only once.
    ascend,    ///< `body` for a side of a table, which is the one step.
    descend,   ///< The same, from the last value down.
    give,      ///< Returns `value`.
    leave,     ///< Ends the innermost loop.
    skip,      ///< Goes on to its next turn.
    function,  ///< `target` is its call without arguments, and `text` a comment.
    know,      ///< `value` holds here. Nothing is written.
    comment,   ///< `text`; if that is empty, a blank line.
  };

  Kind kind;
  TermPtr target;
  TermPtr value;
  std::vector<Step> steps;
  Block body;
  Block otherwise;
  std::string text;
  Signature signature;
};

inline Block operator+(Block a, const Block& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}
inline Block& operator+=(Block& a, const Block& b) { return a = std::move(a) + b; }

inline Block declared(TermPtr variable, TermPtr value) {
  return {{Statement::declare, std::move(variable), std::move(value)}};
}
inline Block assigned(TermPtr target, TermPtr value) {
  return {{Statement::assign, std::move(target), std::move(value)}};
}
inline Block returned(TermPtr value) { return {{Statement::give, nullptr, std::move(value)}}; }
inline Block remark(std::string text = "") {
  return {{.kind = Statement::comment, .text = std::move(text)}};
}
inline Block if_else(TermPtr test, Block body, Block otherwise = {}) {
  return {{Statement::branch, nullptr, std::move(test), {}, std::move(body), std::move(otherwise)}};
}
inline Block inside(std::vector<Step> steps, Block body, TermPtr is_done = nullptr) {
  return {{Statement::within, nullptr, std::move(is_done), std::move(steps), std::move(body)}};
}
Block knowing(const std::vector<TermPtr>& tests);

/// The `value` of an `Fn::apply` that calls what the language or the library has under that name.
/// The rules' own functions count from 0 up, and those of the program from here down.
constexpr rules::Word primitive = -1;
/// Before the name of such a call, it says that the call changes its first argument.
constexpr std::string_view change_mark = "change ";
TermPtr primitive_call(std::string name, Type type, std::vector<TermPtr> arguments = {});
inline bool is_primitive(const Term& term, std::string_view name) {
  return term.fn == Fn::apply && term.value == primitive && term.text == name;
}
inline bool is_reading(const Term& term) {
  return is_primitive(term, "read number") || is_primitive(term, "read word") ||
         is_primitive(term, "read letters");
}
/// `function` is the target of a `Statement::function`.
TermPtr applied_to(const TermPtr& function, std::vector<TermPtr> arguments);

bool is_same_variable(const Term& a, const Term& b);

void for_each_statement(const Block& block, const std::function<void(const Statement&)>& visit);
void for_each_term(const Block& block, const std::function<void(const Term&)>& visit);
bool uses(const Block& block, const Term& variable);
/// Is it given another value, or is something in it?
bool changes(const Block& block, const Term& variable);

/// The same, with each whole term through `change`.
Block changed(Block block, const std::function<TermPtr(const TermPtr&)>& change);
/// Without the variables and inner functions that nothing uses.
Block pruned(Block block);

}  // namespace outplay::codegen
