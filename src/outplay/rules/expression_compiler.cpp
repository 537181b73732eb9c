#include "outplay/rules/expression_compiler.hpp"

#include <algorithm>

namespace outplay::rules {

Operand ExpressionCompiler::value(const Node& node) {
  out_.point_at(node->at);
  if (++visits_ > 10 * Assembler::longest_code) out_.too_large();
  if (++depth_ > 400) fail(*node, "Names that use other names nest too deep here. Use fewer.");
  const Operand result = dispatch(node);
  if (result.type.depth > 8) fail(*node, "Lists may nest 8 deep. Flatten this one.");
  --depth_;
  return result;
}

Operand ExpressionCompiler::dispatch(const Node& node) {
  switch (node->kind) {
    case Expression::number: return {out_.constant(node->value), {}};
    case Expression::string: return {out_.text(node->text), {Type::text}};
    case Expression::name: return name(*node);
    case Expression::operation: return operation(node);
    case Expression::call: return call(node);
    case Expression::set: return set(*node);
    default: return list(*node);
  }
}

Register ExpressionCompiler::value_as(Type type, const Node& node, std::string_view what) {
  const Operand found = value(node);
  const bool empty = node->kind == Expression::list && node->parts.empty() && type.depth > 0;
  if (found.type != type && !empty) {
    fail(*node, fmt::format("{} is {}, but must be {}.", what, found.type.name(), type.name()));
  }
  return found.reg;
}

std::optional<std::size_t> ExpressionCompiler::find(const std::string& name) const {
  for (std::size_t i = scope.size(); i-- > 0;) {
    if (scope[i].name == name) return i;
  }
  return std::nullopt;
}

Operand ExpressionCompiler::name(const Expression& node) {
  if (const auto index = find(node.text)) {
    if (scope[*index].inlined != nullptr) return expand(*index, node);
    used_state = used_state || scope[*index].is_state;
    return scope[*index].value;
  }
  if (node.text == "player") {
    used_state = used_player = true;
    return {player, {}};
  }
  if (node.text == "True" || node.text == "true") return {out_.constant(1), {}};
  if (node.text == "False" || node.text == "false") return {out_.constant(0), {}};
  fail_unknown(node);
}

void ExpressionCompiler::fail_unknown(const Expression& node) const {
  if (std::count(declared_later.begin(), declared_later.end(), node.text) > 0) {
    fail(node, fmt::format("'{}' has no value yet. Declare it above; a let cannot use itself.",
                           printable(node.text)));
  }
  std::vector<std::string> names =
      node.kind == Expression::call ? function_names() : std::vector<std::string>{"player"};
  for (const Binding& binding : scope) names.push_back(binding.name);
  const std::string hint = suggestion(node.text, names);
  fail(node, fmt::format("'{}' is not defined.{}", printable(node.text),
                         hint.empty() ? " Declare it with given, state, let or for." : hint));
}

// The body sees its parameters, and the names that were declared before it.
Operand ExpressionCompiler::expand(std::size_t binding, const Expression& use) {
  const Declaration& declaration = *scope[binding].inlined;
  const auto parameters = declaration.parameters.value_or(std::vector<std::string>{});
  require_arguments(use, parameters.size());
  std::vector<Binding> inner(scope.begin(), scope.begin() + static_cast<std::ptrdiff_t>(binding));
  visits_ += binding;
  for (std::size_t i = 0; i < parameters.size(); ++i)
    inner.push_back({parameters[i], value(use.parts[i])});
  std::swap(scope, inner);
  const Operand result = value(declaration.value);
  std::swap(scope, inner);
  return result;
}

Operand ExpressionCompiler::list(const Expression& node) {
  const Register start = out_.compute(Op::open_list, 0);
  Type type;
  within(node.clauses, false, [&] {
    for (std::size_t i = 0; i < node.parts.size(); ++i) {
      const Operand item =
          i == 0 ? value(node.parts[0])
                 : Operand{value_as(type, node.parts[i], "Like the first element, this"), type};
      type = item.type;
      out_.emit({.op = Op::append, .a = item.reg});
    }
  });
  return {out_.compute(Op::close_list, start), type.list()};
}

Operand ExpressionCompiler::set(const Expression& node) {
  if (!node.text.empty())
    return {out_.call("set", value_as({Type::integer, 1}, node.parts[0], "This")), {Type::set}};
  Register bits = 0;
  for (const Node& member : node.parts) bits = out_.compute(Op::insert, bits, integer(member));
  return {bits, {Type::set}};
}

/// A text or a list; a set becomes the list of its members.
Operand ExpressionCompiler::sequence(const Node& node) {
  const Operand found = value(node);
  if (found.type == Type{Type::set}) return {out_.call("set.list", found.reg), {Type::integer, 1}};
  if (found.type.levels() == 0)
    fail(*node, "This is an integer, but must be a list, a text, a set or a range such as 1..n.");
  return found;
}

Operand ExpressionCompiler::element(Operand sequence, Register index) {
  if (sequence.type.depth == 0) return {out_.call("text.at", sequence.reg, index), sequence.type};
  return {out_.compute(Op::index, sequence.reg, index), sequence.type.element()};
}

/// `a..b` itself, or `range(b)` and `range(a, b)` as that; otherwise null.
Node ExpressionCompiler::as_range(const Node& node) const {
  if (node->is("..")) return node;
  const std::size_t count = node->parts.size();
  if (node->kind != Expression::call || node->text != "range" || find("range") || count < 1 ||
      count > 2)
    return nullptr;
  const auto number = [&](Word n) {
    return std::make_shared<Expression>(Expression{.value = n, .at = node->at});
  };
  const auto joined = [&](const char* symbol, Node a, Node b) {
    return std::make_shared<Expression>(Expression{.kind = Expression::operation,
                                                   .text = symbol,
                                                   .parts = {std::move(a), std::move(b)},
                                                   .at = node->at});
  };
  return joined("..", count == 2 ? node->parts[0] : number(0),
                joined("-", node->parts.back(), number(1)));
}

void ExpressionCompiler::within(std::span<const Clause> clauses, bool frees,
                                const std::function<void()>& body) {
  if (clauses.empty()) {
    body();
    return;
  }
  const Clause& clause = clauses.front();
  const std::size_t outer = scope.size();
  const auto rest = [&] { within(clauses.subspan(1), frees, body); };
  depth_ += 2;
  if (clause.kind == Clause::loop) {
    loop(clause, frees, rest);
  } else if (clause.kind == Clause::local) {
    const Operand local = value(clause.value);
    scope.push_back({clause.names[0], local});
    rest();
  } else {
    Label skip;
    branch(clause.value, false, skip);
    rest();
    out_.place(skip);
  }
  depth_ -= 2;
  scope.resize(outer);
}

void ExpressionCompiler::loop(const Clause& clause, bool frees, const std::function<void()>& body) {
  const Register counter = out_.fresh();
  Register last = 0;
  std::optional<Operand> items;
  if (const Node range = as_range(clause.value)) {
    out_.copy(counter, integer(range->parts[0]));
    last = integer(range->parts[1]);
  } else {
    items = sequence(clause.value);
    out_.copy(counter, 0);
    last = out_.compute(Op::subtract, out_.compute(Op::length, items->reg), out_.constant(1));
  }
  Label done;
  out_.jump(done, Op::jump_less, last, counter);
  const Register mark = frees ? out_.compute(Op::mark, 0) : 0;
  const std::uint32_t top = out_.here();
  bind_element(clause, items ? element(*items, counter) : Operand{counter, {}});
  body();
  out_.point_at(clause.value->at);
  if (frees && out_.allocates_since(top)) out_.emit({.op = Op::release, .a = mark});
  out_.emit({.op = Op::step, .to = top, .a = counter, .b = last});
  out_.place(done);
}

void ExpressionCompiler::bind_element(const Clause& clause, Operand item) {
  if (clause.names.size() == 1) {
    scope.push_back({.name = clause.names[0], .value = item, .loops = true});
    return;
  }
  if (item.type.levels() == 0)
    fail(*clause.value,
         "These elements are integers, so they cannot be unpacked. Give the loop one name.");
  out_.call("unpack", item.reg, out_.constant(std::ssize(clause.names)));
  for (std::size_t i = 0; i < clause.names.size(); ++i) {
    scope.push_back({.name = clause.names[i],
                     .value = element(item, out_.constant(static_cast<Word>(i))),
                     .loops = true});
  }
}

}  // namespace outplay::rules
