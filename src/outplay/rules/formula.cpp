#include "outplay/rules/formula.hpp"

#include <algorithm>
#include <numeric>

#include "outplay/rules/expression_compiler.hpp"

namespace outplay::rules {
namespace {

/// A program with the state `n`, whose outcome is `first` exactly where the test holds.
std::shared_ptr<const Program> compile_test(Source source, const Node& test) {
  auto program = std::make_shared<Program>();
  program->source = std::move(source);
  Assembler out(*program);
  ExpressionCompiler code(program->source, out);
  const Operand n{out.fresh(), {}};
  program->state = {n};
  program->variables = {{"n", Declaration::state, n}};
  code.scope.push_back({"n", n, true});
  Assembler::Label otherwise;
  code.branch(test, false, otherwise);
  out.emit({.op = Op::finish, .a = static_cast<Register>(Winner::first)});
  out.place(otherwise);
  out.emit({.op = Op::finish, .a = static_cast<Register>(Winner::second)});
  return program;
}

bool is_polynomial(const Node& node) {
  if (node->kind == Expression::number || node->kind == Expression::name) return true;
  if (node->is("**"))
    return is_polynomial(node->parts[0]) && node->parts[1]->kind == Expression::number;
  return (node->is("+") || node->is("-") || node->is("*")) && is_polynomial(node->parts[0]) &&
         is_polynomial(node->parts[1]);
}

/// Raises `largest` to every number in a literal, or a list, set or range of literals.
bool is_literal(const Node& node, Word& largest) {
  if (node->kind == Expression::number) largest = std::max(largest, node->value);
  const bool groups =
      node->kind == Expression::list || node->kind == Expression::set || node->is("..");
  return node->kind == Expression::number ||
         (groups && std::all_of(node->parts.begin(), node->parts.end(),
                                [&](const Node& part) { return is_literal(part, largest); }));
}

bool add_period(const Node& node, Period& period) {
  constexpr Word most = 1'000'000'000;
  if (!node) return true;
  const std::vector<Node>& parts = node->parts;
  if (node->is("%") && is_polynomial(parts[0]) && parts[1]->kind == Expression::number &&
      parts[1]->value > 0 && parts[1]->value < most) {
    period.length = std::lcm(period.length, parts[1]->value);
    return period.length < most;
  }
  const bool compares = node->is("in") || node->is("==") || node->is("!=") || node->is("<") ||
                        node->is("<=") || node->is(">") || node->is(">=");
  for (std::size_t side = 0; compares && side < 2; ++side) {
    Word largest = 0;
    if (parts[side]->kind == Expression::name && is_literal(parts[1 - side], largest)) {
      period.start = std::max(period.start, static_cast<std::uint64_t>(largest) + 1);
      return largest < most;
    }
  }
  if (node->kind == Expression::name) return node->text != "n";
  return node->clauses.empty() && std::all_of(parts.begin(), parts.end(), [&](const Node& part) {
           return add_period(part, period);
         });
}

}  // namespace

Formula::Formula(Source source, Budget& budget)
    : expression_(parse_expression(source)),
      instance_(compile_test(std::move(source), expression_), {Datum{{0}, {}, false}}, budget),
      machine_(instance_) {}

bool Formula::holds(Word n) {
  machine_.start(&n);
  machine_.next();
  return machine_.outcome() == Winner::first;
}

std::optional<Period> Formula::period() const {
  Period period;
  return add_period(expression_, period) ? std::optional(period) : std::nullopt;
}

}  // namespace outplay::rules
