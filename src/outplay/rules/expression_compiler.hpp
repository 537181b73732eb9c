#pragma once

#include <functional>
#include <string>
#include <vector>

#include "outplay/rules/assembler.hpp"

namespace outplay::rules {

/// Checks the types of expressions, and compiles them. Operators are in operators.cpp, and calls of
/// functions in calls.cpp.
class ExpressionCompiler {
 public:
  using Label = Assembler::Label;

  struct Binding {
    std::string name;
    Operand value;
    bool is_state = false;
    bool loops = false;
    /// A function, or a `let` that depends on the state: it is written out at each use.
    const Declaration* inlined = nullptr;
  };

  ExpressionCompiler(const Source& source, Assembler& out) : source_(source), out_(out) {}

  Operand value(const Node& node);
  /// `what` names the value in the message if it has another type.
  Register value_as(Type type, const Node& node, std::string_view what);
  Register integer(const Node& node) { return value_as({}, node, "This"); }
  /// Jumps to the label if the truth of the node is `when`.
  void branch(const Node& node, bool when, Label& label);
  /// Compiles `body` inside the clauses' loops and guards, with their names in scope. With `frees`,
  /// each turn of a loop frees the lists of the turn before.
  void within(std::span<const Clause> clauses, bool frees, const std::function<void()>& body);

  std::vector<Binding> scope;
  bool used_state = false;
  bool used_player = false;
  Register player = 0;
  /// Names that are declared further down, for a better message.
  std::vector<std::string> declared_later;

 private:
  Operand dispatch(const Node& node);
  Operand name(const Expression& node);
  Operand expand(std::size_t binding, const Expression& use);
  Operand list(const Expression& node);
  Operand set(const Expression& node);
  void loop(const Clause& clause, bool frees, const std::function<void()>& body);
  void bind_element(const Clause& clause, Operand item);
  Operand element(Operand sequence, Register index);
  Operand sequence(const Node& node);
  Node as_range(const Node& node) const;
  std::optional<std::size_t> find(const std::string& name) const;

  Operand operation(const Node& node);
  Operand arithmetic(const Expression& node);
  Operand subscript(const Expression& node);
  Operand truth(const Node& node);
  void compare(const Expression& node, bool when, Label& label);
  void membership(const Expression& node, bool when, Label& label);

  Operand call(const Node& node);
  std::optional<Operand> generic_call(const Node& node);
  void quantify(const Expression& node, bool when, Label& label);
  bool is_quantifier(const Expression& node) const;
  void require_arguments(const Expression& node, std::size_t count) const;

  [[noreturn]] void fail(const Expression& node, const std::string& message) const {
    source_.fail(node.at, message);
  }
  [[noreturn]] void fail_unknown(const Expression& node) const;

  const Source& source_;
  Assembler& out_;
  std::size_t depth_ = 0;
  std::size_t visits_ = 0;
};

}  // namespace outplay::rules
