// Calls of functions in the rule language.

#include <algorithm>

#include "outplay/language/front/checker.hpp"

namespace outplay::rules {
namespace {

/// The type for a letter of a signature, given that of the first argument.
Type type_for(char letter, Type first) {
  switch (letter) {
    case 'l': return integers;
    case 'L': return integers.list();
    case 's': return {Type::set};
    case 'T': return {Type::text, 1};
    case 'G': return {Type::text, 2};
    case 'S': return {Type::set, 1};
    case 't': return {Type::text};
    case 'q': return first;
    case 'Q': return first.list();
    case 'e': return first.depth == 0 ? first : first.element();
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
    clauses = {{Clause::loop, {"x"}, inner}};
    inner = std::make_shared<Expression>(
        Expression{.kind = Expression::name, .text = "x", .at = node.at});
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
  const std::string& function = node->text;
  const std::size_t count = node->parts.size();
  if (!calls(*node, function)) return expand(find(function).value(), *node);
  if (function == "any" || function == "all") return quantify(*node);
  if (function == "next") return first_of(*node);
  for (const char* name :
       {"neighbours", "neighbors", "distance", "parent", "children", "depth", "subtree"}) {
    if (function == name) return call_on_graph(*node);
  }
  if (function == "range" && (count == 1 || count == 2)) return range_list(node);
  if (function == "set" && count == 0) return make(Fn::constant, {Type::set}, {});
  if ((function == "min" || function == "max" || function == "xor") && count > 1)
    return fold_arguments(*node);
  if (function == "int" || function == "str") return convert(*node);
  if (function == "zip" || function == "product" || function == "enumerate")
    return call_on_lists(*node);
  if (function != "len" && function != "list") return call_by_signature(*node);
  require_arguments(*node, 1);
  TermPtr items = sequence(node->parts[0]);
  if (function == "list") return items;
  return items->calls("set.list") ? builtin("set.len", {}, items->parts)
                                  : make(Fn::length, {}, {items});
}

TermPtr Checker::argument(char letter, const Node& node, Type first) {
  if (letter == 'q') return sequence(node);
  if (letter == 'e') return value_as(type_for(letter, first), node, "Like the elements, this");
  if (letter != 'l') return value_as(type_for(letter, first), node, "This argument");
  TermPtr items = sequence(node);
  if (items->type != integers)
    fail(*node, fmt::format("This is {}, but must hold integers.", items->type.name()));
  return items;
}

TermPtr Checker::call_by_signature(const Expression& node) {
  std::vector<const Builtin*> rows = builtins_called(node.text);
  if (rows.empty()) return unknown(node);
  const std::size_t usual_arity = rows[0]->arity();
  std::erase_if(rows, [&](const Builtin* it) { return it->arity() != node.parts.size(); });
  if (rows.empty()) require_arguments(node, usual_arity);
  std::vector<TermPtr> arguments{argument(rows[0]->signature[0], node.parts[0], {})};
  const Type first = arguments[0]->type;
  const Builtin& row = *(first == Type{Type::text} ? rows.back() : rows.front());
  for (std::size_t i = 1; i < node.parts.size(); ++i)
    arguments.push_back(argument(row.signature[i], node.parts[i], first));
  at_ = node.at;
  if (TermPtr code = row.name == "ord" ? character(arguments[0]) : nullptr) return code;
  if (row.name == "sum" && arguments[0]->calls("set.list"))
    return builtin("set.sum", {}, arguments[0]->parts);
  return builtin(row.name, type_for(row.signature.back(), first), std::move(arguments));
}

/// `next(xs)` is `xs[0]`, and `next(xs, x)` is `(xs + [x])[0]`.
TermPtr Checker::first_of(const Expression& node) {
  if (node.parts.size() != 2) require_arguments(node, 1);
  TermPtr items = sequence(node.parts[0]);
  if (items->type.depth == 0)
    fail(*node.parts[0], "This is a text, but must be a comprehension, such as (c for c in s).");
  const Type type = items->type.element();
  if (node.parts.size() == 2) {
    const TermPtr otherwise = value_as(type, node.parts[1], "Like the elements, this");
    items =
        builtin("list.join", type.list(),
                {in_notation(Notation::usual, items), make(Fn::list, type.list(), {otherwise})});
  }
  at_ = node.at;
  return make(Fn::index, type, {items, number(0)});
}

/// The functions whose meaning depends on the graph's type, or whose root may be left out.
TermPtr Checker::call_on_graph(const Expression& node) {
  const bool is_neighbours = node.text.starts_with("neighbo");
  const bool is_rooted = !is_neighbours && node.text != "distance";
  if (!is_rooted || node.parts.size() != 3)
    require_arguments(node, is_neighbours || is_rooted ? 2 : 3);
  std::vector<TermPtr> arguments{value_as(integers.list(), node.parts[0], "This list of edges")};
  for (std::size_t i = 1; i < node.parts.size(); ++i) arguments.push_back(integer(node.parts[i]));
  at_ = node.at;
  Steps steps;
  if (is_rooted && arguments.size() == 2) {
    arguments[0] = named(arguments[0], steps);
    arguments.push_back(builtin("graph.root", {}, {arguments[0]}));
  }
  std::string row = is_neighbours ? "neighbours" : node.text;
  if (arguments[0]->type.is_directed && !is_rooted)
    row = is_neighbours ? "successors" : "directed_distance";
  const Builtin& found = builtins()[builtin_index("graph." + row)];
  return after(std::move(steps),
               builtin(found.name, type_for(found.signature.back(), {}), std::move(arguments)));
}

/// `min`, `max` or `xor` of several numbers.
TermPtr Checker::fold_arguments(const Expression& node) {
  if (node.parts.size() > 200) fail(node, "A call may have 200 arguments. Put them in [brackets].");
  const Fn fn = node.text == "min" ? Fn::least : node.text == "max" ? Fn::most : Fn::bit_xor;
  TermPtr all = integer(node.parts[0]);
  for (std::size_t i = 1; i < node.parts.size(); ++i) {
    all = in_notation(i == 1 ? Notation::call : Notation::longer_call,
                      make(fn, {}, {all, integer(node.parts[i])}));
  }
  return all;
}

/// `int` or `str`.
TermPtr Checker::convert(const Expression& node) {
  require_arguments(node, 1);
  TermPtr given = value(node.parts[0]);
  at_ = node.at;
  const Type wanted = node.text == "int" ? Type{} : Type{Type::text};
  if (given->type == wanted) return given;
  if (given->type.depth > 0 || given->type.base == Type::set)
    fail(*node.parts[0],
         fmt::format("This is {}, but must be an integer or a text.", given->type.name()));
  return builtin("text." + node.text, wanted, {given});
}

/// `zip`, `product` or `enumerate`, whose builtins take one list of all the lists.
TermPtr Checker::call_on_lists(const Expression& node) {
  const std::string& function = node.text;
  if (function == "enumerate" || node.parts.empty()) require_arguments(node, 1);
  std::vector<TermPtr> lists;
  Steps steps;
  lists.reserve(node.parts.size());
  for (const Node& part : node.parts) lists.push_back(named(sequence(part), steps));
  if (function == "enumerate")
    lists.insert(lists.begin(), builtin("range", integers,
                                        {number(0), make(Fn::length, {}, {lists[0]}), number(1)}));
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

}  // namespace outplay::rules
