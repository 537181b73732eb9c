// The operators of the rule language.

#include <algorithm>
#include <array>

#include "outplay/rules/expression_compiler.hpp"

namespace outplay::rules {
namespace {

bool is_comparison(const Expression& node) {
  constexpr std::array symbols{"==", "!=", "<", "<=", ">", ">="};
  return std::any_of(symbols.begin(), symbols.end(), [&](auto symbol) { return node.is(symbol); });
}

bool is_test(const Expression& node) {
  return is_comparison(node) || node.is("in") || node.is("not") || node.is("and") || node.is("or");
}

}  // namespace

Operand ExpressionCompiler::operation(const Node& node) {
  const std::vector<Node>& parts = node->parts;
  if (is_test(*node)) return truth(node);
  if (node->is("[]") || node->is("[:]")) return subscript(*node);
  if (node->is("..")) {
    const Register first = integer(parts[0]);
    const Register end = out_.compute(Op::add, integer(parts[1]), out_.constant(1));
    out_.point_at(node->at);
    return {out_.call("range", first, end, out_.constant(1)), {Type::integer, 1}};
  }
  if (!node->is("if")) return arithmetic(*node);
  Label otherwise;
  Label done;
  branch(parts[0], false, otherwise);
  const Operand first = value(parts[1]);
  const Register result = out_.compute(Op::copy, first.reg);
  out_.jump(done);
  out_.place(otherwise);
  out_.copy(result, value_as(first.type, parts[2], "Like the value before 'if', this"));
  out_.place(done);
  return {result, first.type};
}

Operand ExpressionCompiler::arithmetic(const Expression& node) {
  Operand a = value(node.parts[0]);
  Operand b = value(node.parts[1]);
  out_.point_at(node.at);
  const std::string& symbol = node.text;
  const bool numbers = a.type == Type{} && b.type == Type{};
  const bool sets = a.type == Type{Type::set} && b.type == a.type;
  if ((numbers || sets) && (symbol == "|" || symbol == "^")) {
    return {out_.compute(symbol == "|" ? Op::either : Op::differ, a.reg, b.reg), a.type};
  }
  if (numbers) {
    constexpr std::array<std::pair<std::string_view, Op>, 5> ops{{{"+", Op::add},
                                                                  {"-", Op::subtract},
                                                                  {"*", Op::multiply},
                                                                  {"//", Op::divide},
                                                                  {"%", Op::modulo}}};
    for (const auto& [text, op] : ops) {
      if (symbol == text) return {out_.compute(op, a.reg, b.reg), {}};
    }
    return {out_.call(symbol, a.reg, b.reg), {}};
  }
  if (sets && symbol == "-")
    return {out_.compute(Op::differ, out_.compute(Op::either, a.reg, b.reg), b.reg), a.type};
  if (symbol == "+" && a.type == b.type && !sets)
    return {out_.call("list.join", a.reg, b.reg), a.type};
  if (symbol == "*" && a.type == Type{}) std::swap(a, b);
  if (symbol == "*" && a.type.levels() > 0 && b.type == Type{})
    return {out_.call("list.repeat", a.reg, b.reg), a.type};
  fail(node, fmt::format("'{}' does not work on {} and {}.{}", symbol, a.type.name(), b.type.name(),
                         a.type.base == Type::set
                             ? " Write s | {x} to add to a set, and s - {x} to remove."
                             : " Check the types of both sides."));
}

// A negative number counts from the end only where it is written out, as in xs[-1]. One that is
// computed is far more often a slip.
Operand ExpressionCompiler::subscript(const Expression& node) {
  Operand items = value(node.parts[0]);
  if (items.type.levels() == 0) {
    fail(node, fmt::format("Only a list or a text has elements, but this is {}. Declare its type, "
                           "as in 'given xs: list'.",
                           items.type.name()));
  }
  const auto length = [&] { return out_.compute(Op::length, items.reg); };
  const auto from_end = [](const Node& index) {
    return index->kind == Expression::number && index->value < 0;
  };
  if (node.is("[]")) {
    Register index = integer(node.parts[1]);
    out_.point_at(node.at);
    if (items.type.is_ring) {
      index = out_.compute(Op::modulo, index, length());
    } else if (from_end(node.parts[1])) {
      index = out_.compute(Op::add, index, length());
    }
    return element(items, index);
  }
  if (items.type.is_ring)
    fail(node,
         "A ring has no ends to slice between. Write [xs[k] for k in i..j], or declare it a list.");
  const auto bound = [&](const Node& index, Word otherwise) {
    if (!index) return out_.constant(otherwise);
    if (!from_end(index)) return integer(index);
    return out_.compute(Op::most, out_.compute(Op::add, integer(index), length()), 0);
  };
  const Register first = bound(node.parts[1], 0);
  const Register end = bound(node.parts[2], INT64_MAX);
  out_.point_at(node.at);

  return {out_.call("list.slice", items.reg, first, end), items.type};
}

Operand ExpressionCompiler::truth(const Node& node) {
  const Register result = out_.compute(Op::copy, 0);
  Label done;
  branch(node, false, done);
  out_.copy(result, out_.constant(1));
  out_.place(done);
  return {result, {}};
}

void ExpressionCompiler::branch(const Node& node, bool when, Label& label) {
  ++depth_;
  if (node->is("not")) {
    branch(node->parts[0], !when, label);
  } else if (node->is("and") || node->is("or")) {
    const bool decisive = node->is("or");
    Label past;
    branch(node->parts[0], decisive, when == decisive ? label : past);
    branch(node->parts[1], when, label);
    out_.place(past);
  } else if (is_comparison(*node)) {
    compare(*node, when, label);
  } else if (node->is("in")) {
    membership(*node, when, label);
  } else if (is_quantifier(*node)) {
    quantify(*node, when, label);
  } else {
    const Operand found = value(node);
    out_.jump(label, when ? Op::jump_unequal : Op::jump_equal,
              found.type.levels() > 0 ? out_.compute(Op::length, found.reg) : found.reg, 0);
  }
  --depth_;
}

void ExpressionCompiler::compare(const Expression& node, bool when, Label& label) {
  const Operand left = value(node.parts[0]);
  Register a = left.reg;
  Register b = value_as(left.type, node.parts[1], "To be compared, this");
  const std::string& symbol = node.text;
  const bool equality = symbol == "==" || symbol == "!=";
  if (left.type.levels() > 0) {
    a = out_.call("list.compare", a, b, 0, left.type.levels());
    b = 0;
  } else if (left.type.base == Type::set && !equality) {
    // One set is within another if it adds nothing to it.
    if (symbol.size() == 1)
      fail(node, "Sets are compared with ==, !=, <= and >=. Use one of those.");
    out_.jump(label, when ? Op::jump_equal : Op::jump_unequal, out_.compute(Op::either, a, b),
              symbol == "<=" ? b : a);
    return;
  }
  if (equality) {
    out_.jump(label, (symbol == "==") == when ? Op::jump_equal : Op::jump_unequal, a, b);
    return;
  }
  if ((symbol[0] == '>') == when) std::swap(a, b);
  out_.jump(label, (symbol.size() == 1) == when ? Op::jump_less : Op::jump_at_most, a, b);
}

void ExpressionCompiler::membership(const Expression& node, bool when, Label& label) {
  Register found = 0;
  if (const Node range = as_range(node.parts[1])) {
    const Register item = integer(node.parts[0]);
    const Register first = integer(range->parts[0]);
    found = out_.call("range.has", item, first, integer(range->parts[1]));
  } else if (const Operand all = value(node.parts[1]); all.type == Type{Type::set}) {
    found = out_.compute(Op::has, integer(node.parts[0]), all.reg);
  } else if (all.type == Type{Type::text}) {
    found = out_.compute(
        Op::length, out_.call("text.find", all.reg, value_as(all.type, node.parts[0], "This")));
  } else if (all.type.depth > 0) {
    const Register item =
        value_as(all.type.element(), node.parts[0], "Like the list's elements, this");
    found = out_.call("list.count", all.reg, item, out_.constant(1), all.type.levels() - 1);
  } else {
    fail(node,
         "After 'in' comes a list, a text, a set or a range, but this is an integer. Write 1..n.");
  }
  out_.jump(label, when ? Op::jump_unequal : Op::jump_equal, found, 0);
}

}  // namespace outplay::rules
