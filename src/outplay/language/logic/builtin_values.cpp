// Calls of builtins, as nodes. One that is not named here is a function of which nothing is known.

#include "outplay/language/front/builtins.hpp"
#include "outplay/language/logic/term_values.hpp"

namespace outplay::proofs::reasoning {
namespace {

/// The list of which this is `[len(row) for row in rows]`; or null.
TermPtr rows_measured(const rules::Term& list) {
  if (list.fn != rules::Fn::list || list.steps.size() != 1 || list.parts.size() != 1)
    return nullptr;
  const rules::Step& loop = list.steps[0];
  const bool is_it = loop.kind == rules::Step::each && loop.value->type.depth > 0 &&
                     list[0].fn == rules::Fn::length && loop.binds(list[0][0]);
  return is_it ? loop.value : nullptr;
}

}  // namespace

Id TermValues::call(const rules::Term& term, const Scope& scope) {
  const std::string_view name = term.builtin().name;
  // Its answer may depend on more than its arguments.
  if (name == "ask") return graph.unknown();
  if (const TermPtr rows = name == "sum" ? rows_measured(term[0]) : nullptr) {
    const Id list = value(rows, scope);
    return graph.total(list, graph.node(Op::by_length));
  }
  Ids args;
  for (const TermPtr& part : term.parts) args.push_back(value(part, scope));
  if (name == "**") return graph.power(args[0], args[1]);
  if (name == "<<") return graph.multiply(args[0], graph.power(graph.number(2), args[1]));
  if (name == ">>") return graph.divide(args[0], graph.power(graph.number(2), args[1]));
  if (name == "abs") return graph.most(args[0], graph.times(args[0], -1));
  if (const auto found = set_call(name, args)) return *found;
  if (const auto found = list_call(term, args)) return *found;
  if (term.builtin().commutes && args[0] > args[1]) std::swap(args[0], args[1]);
  return graph.node(Op::call, std::move(args), term.value);
}

std::optional<Id> TermValues::set_call(std::string_view name, const Ids& args) {
  if (name == "set") return graph.set_of(args[0]);
  if (name == "set.list") return graph.node(Op::members, args);
  if (name == "set.has") return graph.one_if(graph.has(args[0], args[1]));
  if (name == "set.len") return graph.size_of(args[0]);
  if (name == "set.|") return graph.node(Op::unite, args);
  if (name == "set.^") return graph.node(Op::differ, args);
  if (name == "set.-") return graph.node(Op::minus, args);
  if (name != "set.add") return std::nullopt;
  return graph.node(Op::unite, {args[0], graph.node(Op::singleton, {args[1]})});
}

std::optional<Id> TermValues::list_call(const rules::Term& term, const Ids& args) {
  const std::string_view name = term.builtin().name;
  const auto replaced = [&](Id first, Id end, Id piece) {
    const Id before = graph.node(Op::slice, {args[0], graph.number(0), first});
    return graph.node(Op::join, {graph.node(Op::join, {before, piece}),
                                 graph.node(Op::slice, {args[0], end, graph.no_end()})});
  };
  const auto is_character = [&](Id text) {
    return graph[text].op == Op::literal && graph[text].args.size() == 1;
  };
  const auto count = [&](Id item) {
    return graph.total(args[0], graph.node(Op::by_match, {item}));
  };
  if (name == "list.join") return graph.node(Op::join, args);
  if (name == "list.slice") return graph.node(Op::slice, args);
  if (name == "list.put") return graph.node(Op::put, args);
  if (name == "list.repeat") return graph.node(Op::repeat, args);
  if (name == "list.sorted") return graph.node(Op::sorted, args);
  if (name == "list.reversed") return graph.node(Op::reversed, args);
  if (name == "list.stride" && graph.constant(args[1]) == 1) return args[0];
  if (name == "list.compare")
    return args[0] == args[1] ? graph.number(0) : graph.node(Op::compare, args);
  if (name == "range" && graph.constant(args[2]) == 1)
    return graph.node(Op::range, {args[0], args[1]});
  if (name == "sum") return graph.total(args[0], graph.node(Op::by_value));
  if (name == "ord") return graph.element(args[0], graph.number(0));
  if (name == "text.at") return graph.node(Op::literal, {graph.element(args[0], args[1])});
  if (name == "text.count" && is_character(args[1])) return count(graph[args[1]].args[0]);
  if (name == "list.count" && term[0].type == rules::integers) return count(args[1]);
  if (name == "list.has" && term[0].type == rules::integers)
    return graph.one_if(graph.list_has(args[0], args[1]));
  if (name == "text.put" && graph.constant(graph.length(args[2])) == 1)
    return graph.node(Op::put, {args[0], args[1], graph.element(args[2], graph.number(0))});
  if (name == "text.put") return replaced(args[1], graph.plus(args[1], 1), args[2]);
  if (name != "text.replace") return std::nullopt;
  // Where the old piece is empty, it is its place that counts, which no value records.
  const Node& old = graph[args[1]];
  if (old.op != Op::slice || old.args[0] != args[0]) return graph.unknown();
  return replaced(graph.least(old.args[1], old.args[2]), old.args[2], args[2]);
}

}  // namespace outplay::proofs::reasoning
