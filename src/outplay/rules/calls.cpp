// Calls of functions in the rule language.

#include "outplay/rules/expression_compiler.hpp"

namespace outplay::rules {
namespace {

Type type_for(char letter) {
  switch (letter) {
    case 'l': return {Type::integer, 1};
    case 's': return {Type::set};
    case 't': return {Type::text};
    default: return {};
  }
}

}  // namespace

void ExpressionCompiler::require_arguments(const Expression& node, std::size_t count) const {
  if (node.parts.size() == count) return;
  fail(node, fmt::format("'{}' takes {}, but has {}. Correct the call.", printable(node.text),
                         counted(count, "argument"), node.parts.size()));
}

bool ExpressionCompiler::is_quantifier(const Expression& node) const {
  return node.kind == Expression::call && (node.text == "any" || node.text == "all") &&
         !find(node.text);
}

/// `any` and `all` stop at the first element that decides, as in Python.
void ExpressionCompiler::quantify(const Expression& node, bool when, Label& label) {
  require_arguments(node, 1);
  Node test = node.parts[0];
  std::vector<Clause> clauses = test->clauses;
  if (test->kind == Expression::comprehension) {
    test = test->parts[0];
  } else {
    clauses = {{Clause::loop, {" "}, test}};
    test = std::make_shared<Expression>(
        Expression{.kind = Expression::name, .text = " ", .at = node.at});
  }
  const bool decisive = node.text == "any";
  Label past;
  within(clauses, true, [&] { branch(test, decisive, when == decisive ? label : past); });
  if (when != decisive) out_.jump(label);
  out_.place(past);
}

Operand ExpressionCompiler::call(const Node& node) {
  if (const auto index = find(node->text); index && scope[*index].inlined != nullptr) {
    return expand(*index, *node);
  }
  if (is_quantifier(*node)) return truth(node);
  if (const Node range = as_range(node)) return value(range);
  if (const auto result = generic_call(node)) return *result;
  const std::string_view signature = signature_of(node->text);
  if (signature.empty()) fail_unknown(*node);
  require_arguments(*node, signature.size() - 2);
  std::array<Register, 3> arguments{};
  for (std::size_t i = 0; i < node->parts.size(); ++i) {
    const Node& part = node->parts[i];
    if (signature[i] == 'l') {
      const Operand items = sequence(part);
      if (items.type != type_for('l'))
        fail(*part, fmt::format("This is {}, but must hold integers.", items.type.name()));
      arguments.at(i) = items.reg;
    } else {
      arguments.at(i) = value_as(type_for(signature[i]), part, "This argument");
    }
  }
  out_.point_at(node->at);
  return {out_.call(node->text, arguments[0], arguments[1], arguments[2]),
          type_for(signature.back())};
}

/// The functions whose types depend on their arguments.
std::optional<Operand> ExpressionCompiler::generic_call(const Node& node) {
  const std::string& function = node->text;
  const std::vector<Node>& parts = node->parts;
  if ((function == "min" || function == "max") && parts.size() > 1) {
    Register best = integer(parts[0]);
    for (std::size_t i = 1; i < parts.size(); ++i) {
      best = out_.compute(function == "min" ? Op::least : Op::most, best, integer(parts[i]));
    }
    return Operand{best, {}};
  }
  if (function == "set" && parts.empty()) return Operand{0, {Type::set}};
  const std::size_t count = function == "put" ? 3 : function == "count" ? 2 : 1;
  if (count == 1 && function != "len" && function != "list" && function != "sorted" &&
      function != "reversed") {
    return std::nullopt;
  }
  require_arguments(*node, count);
  const Operand items = sequence(parts[0]);
  const bool is_text = items.type.depth == 0;
  const int below = items.type.levels() - 1;
  if (function == "len") return Operand{out_.compute(Op::length, items.reg), {}};
  if (function == "list") return items;
  if (count == 1) return Operand{out_.call("list." + function, items.reg, 0, 0, below), items.type};
  const Register index = function == "put" ? integer(parts[1]) : 0;
  const Register item = value_as(is_text ? items.type : items.type.element(), parts.back(),
                                 "Like the elements, this");
  out_.point_at(node->at);
  if (function == "put")
    return Operand{out_.call(is_text ? "text.put" : "list.put", items.reg, index, item),
                   items.type};
  return Operand{out_.call(is_text ? "text.count" : "list.count", items.reg, item,
                           out_.constant(INT64_MAX), below),
                 {}};
}

}  // namespace outplay::rules
