// Calls of functions in the rule language.

#include "outplay/language/front/checker.hpp"

namespace outplay::rules {
namespace {

Type type_for(char letter) {
  switch (letter) {
    case 'l': return integers;
    case 'L': return integers.list();
    case 's': return {Type::set};
    case 'T': return {Type::text, 1};
    case 'G': return {Type::text, 2};
    case 'S': return {Type::set, 1};
    case 't': return {Type::text};
    default: return {};
  }
}

}  // namespace

void Checker::require_arguments(const Expression& node, std::size_t count) const {
  if (node.parts.size() == count) return;
  fail(node, fmt::format("'{}' takes {}, but has {}. Correct the call.", printable(node.text),
                         counted(count, "argument"), node.parts.size()));
}

/// `any` and `all` stop at the first element that decides, as in Python.
TermPtr Checker::quantify(const Expression& node) {
  require_arguments(node, 1);
  Node inner = node.parts[0];
  std::vector<Clause> clauses = inner->clauses;
  if (inner->kind == Expression::comprehension) {
    inner = inner->parts[0];
  } else {
    clauses = {{Clause::loop, {" "}, inner}};
    inner = std::make_shared<Expression>(
        Expression{.kind = Expression::name, .text = " ", .at = node.at});
  }
  const std::size_t outer = scope.size();
  Steps steps;
  enter(clauses, steps);
  const TermPtr holds = test(inner);
  scope.resize(outer);
  if (node.text == "any") return make(Fn::any, {}, {holds}, 0, std::move(steps));
  return make(Fn::negation, {},
              {make(Fn::any, {}, {make(Fn::negation, {}, {holds})}, 0, std::move(steps))});
}

TermPtr Checker::call(const Node& node) {
  if (!calls(*node, node->text)) return expand(find(node->text).value(), *node);
  if (node->text == "any" || node->text == "all") return quantify(*node);
  if (const auto range = as_range(node)) {
    at_ = node->at;
    return builtin("range", integers,
                   {(*range)[0], make(Fn::add, {}, {(*range)[1], number(1)}), number(1)});
  }
  if (node->text == "set" && node->parts.empty()) return make(Fn::constant, {Type::set}, {});
  if (TermPtr result = call_on_numbers(*node)) return result;
  if (TermPtr result = call_on_sequences(*node)) return result;
  return call_by_signature(*node);
}

TermPtr Checker::call_by_signature(const Expression& node) {
  const std::string name =
      node.parts.size() == 1 && node.text == "gcd" ? "list.gcd"
      : node.parts.size() == 2 && (node.text == "is_tree" || node.text == "is_connected")
          ? "graph." + node.text
          : node.text;
  const std::string_view signature = signature_of(name);
  if (signature.empty()) fail_unknown(node);
  require_arguments(node, signature.size() - 2);
  std::vector<TermPtr> arguments;
  for (std::size_t i = 0; i < node.parts.size(); ++i) {
    const Node& part = node.parts[i];
    arguments.push_back(signature[i] == 'l'
                            ? sequence(part)
                            : value_as(type_for(signature[i]), part, "This argument"));
    if (arguments[i]->type != type_for(signature[i]))
      fail(*part, fmt::format("This is {}, but must hold integers.", arguments[i]->type.name()));
  }
  at_ = node.at;
  if (TermPtr code = name == "ord" ? character(arguments[0]) : nullptr) return code;
  if (name == "sum" && arguments[0]->calls("set.list"))
    return builtin("set.sum", {}, arguments[0]->parts);
  return builtin(name, type_for(signature.back()), std::move(arguments));
}

/// The functions of several numbers, and conversions.
TermPtr Checker::call_on_numbers(const Expression& node) {
  const std::string& function = node.text;
  const std::vector<Node>& parts = node.parts;
  if ((function == "min" || function == "max" || function == "xor") && parts.size() > 1) {
    if (parts.size() > 200) fail(node, "A call may have 200 arguments. Put them in [brackets].");
    const Fn fn = function == "min" ? Fn::least : function == "max" ? Fn::most : Fn::bit_xor;
    TermPtr all = integer(parts[0]);
    for (std::size_t i = 1; i < parts.size(); ++i) all = make(fn, {}, {all, integer(parts[i])});
    return all;
  }
  if (function != "int" && function != "str") return nullptr;
  require_arguments(node, 1);
  TermPtr given = value(parts[0]);
  at_ = node.at;
  const Type wanted = function == "int" ? Type{} : Type{Type::text};
  if (given->type == wanted) return given;
  if (given->type.depth > 0 || given->type.base == Type::set)
    fail(*parts[0],
         fmt::format("This is {}, but must be an integer or a text.", given->type.name()));
  return builtin("text." + function, wanted, {given});
}

TermPtr Checker::run_lengths(const Expression& node) {
  if (node.parts.size() != 1) require_arguments(node, 2);
  const TermPtr items = sequence(node.parts[0]);
  if (node.parts.size() == 1) return builtin("list.runs", integers, {items, number(0), number(0)});
  const bool is_text = items->type.depth == 0;
  TermPtr item = value_as(is_text ? items->type : items->type.element(), node.parts[1],
                          "Like the elements, this");
  at_ = node.at;
  if (is_text) item = builtin("ord", {}, {item});
  return builtin("list.runs", integers, {items, item, number(1)});
}

/// The functions whose types depend on their arguments.
TermPtr Checker::call_on_sequences(const Expression& node) {
  const std::string& function = node.text;
  const std::vector<Node>& parts = node.parts;
  const auto is_among = [&](std::string_view names) {
    return names.find(' ' + function + ' ') != std::string_view::npos;
  };
  if (is_among(" zip product enumerate ")) {
    if (function == "enumerate" || parts.empty()) require_arguments(node, 1);
    std::vector<TermPtr> lists;
    Steps steps;
    lists.reserve(parts.size());
    for (const Node& part : parts) lists.push_back(named(sequence(part), steps));
    if (function == "enumerate")
      lists.insert(
          lists.begin(),
          builtin("range", integers, {number(0), make(Fn::length, {}, {lists[0]}), number(1)}));
    const Type type = lists[0]->type;
    for (const TermPtr& items : lists) {
      if (items->type == type) continue;
      fail(node,
           fmt::format("A list holds one type, and these are {} and {}. Give the loop a name for "
                       "each, as in 'for a, b in {}(…)'.",
                       type.name(), items->type.name(), function == "product" ? "zip" : function));
    }
    at_ = node.at;
    return after(std::move(steps), builtin(function == "product" ? "list.product" : "list.zip",
                                           type.list(), {make(Fn::list, type.list(), lists)}));
  }
  if (function == "runs") return run_lengths(node);
  if (!is_among(" len list sorted reversed put count subsets permutations combinations "))
    return nullptr;
  require_arguments(node, function == "put" ? 3 : is_among(" count combinations ") ? 2 : 1);
  TermPtr items = sequence(parts[0]);
  const Type type = items->type;
  if (function == "len")
    return items->calls("set.list") ? builtin("set.size", {}, items->parts)
                                    : make(Fn::length, {}, {items});
  if (function == "list") return items;
  if (is_among(" sorted reversed ")) return builtin("list." + function, type, {items});
  if (is_among(" subsets permutations ")) return builtin("list." + function, type.list(), {items});
  if (function == "combinations")
    return builtin("list.combinations", type.list(), {items, integer(parts[1])});
  const bool is_text = type.depth == 0;
  const TermPtr index = function == "put" ? integer(parts[1]) : nullptr;
  const TermPtr item =
      value_as(is_text ? type : type.element(), parts.back(), "Like the elements, this");
  at_ = node.at;
  if (index) return builtin(is_text ? "text.put" : "list.put", type, {items, index, item});
  return builtin(is_text ? "text.count" : "list.count", {}, {items, item, number(INT64_MAX)});
}

}  // namespace outplay::rules
