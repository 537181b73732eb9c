// The clauses `for`, `if` and `let`, and the ranges that loops run over.

#include "outplay/language/front/checker.hpp"

namespace outplay::rules {

/// The first and last number of `a..b`, `range(b)` or `range(a, b)`.
std::optional<std::array<TermPtr, 2>> Checker::range_ends(const Node& node) {
  const std::vector<Node>& parts = node->parts;
  if (node->is("..")) return {{integer(parts[0]), integer(parts[1])}};
  if (!calls(*node, "range") || parts.empty() || parts.size() > 2) return std::nullopt;
  const TermPtr first = parts.size() == 2 ? integer(parts[0]) : number(0);
  return {{first, make(Fn::subtract, {}, {integer(parts.back()), number(1)})}};
}

TermPtr Checker::range_list(const Node& node) {
  const auto [first, last] = range_ends(node).value();
  at_ = node->at;
  return builtin("range", integers, {first, make(Fn::add, {}, {last, number(1)}), number(1)});
}

void Checker::bind(const std::string& name, TermPtr value, bool loops, Steps& steps) {
  scope.push_back({.name = name, .value = fresh(value->type, name), .loops = loops});
  steps.push_back(local_step(scope.back().value, std::move(value)));
}

void Checker::enter(std::span<const Clause> clauses, Steps& steps) {
  depth_ += 2 * clauses.size();
  for (const Clause& clause : clauses) {
    if (clause.kind == Clause::guard) {
      steps.push_back({Step::guard, test(clause.value)});
    } else if (clause.kind == Clause::local) {
      bind(clause.names[0], value(clause.value), false, steps);
    } else if (!loop_in_step(clause, steps)) {
      loop(clause, steps);
    }
  }
  depth_ -= 2 * clauses.size();
}

void Checker::loop(const Clause& clause, Steps& steps) {
  const std::string name = clause.names.size() == 1 ? clause.names[0] : "";
  TermPtr item;
  if (const auto range = range_ends(clause.value)) {
    item = fresh({}, name);
    steps.push_back(step_for(Step::range, item, (*range)[0], (*range)[1]));
  } else {
    const TermPtr items = sequence(clause.value);
    item = fresh(items->type.depth == 0 ? items->type : items->type.element(), name);
    steps.push_back(step_for(Step::each, item, items));
  }
  if (clause.names.size() == 1) {
    scope.push_back({.name = name, .value = item, .loops = true});
    return;
  }
  if (item->type.levels() == 0)
    fail(*clause.value,
         "These elements are integers, so they cannot be unpacked. Give the loop one name.");
  named(builtin("unpack", {}, {item, number(std::ssize(clause.names))}), steps);
  for (std::size_t i = 0; i < clause.names.size(); ++i)
    bind(clause.names[i], element(item, number(static_cast<Word>(i))), true, steps);
}

/// `for i, x in enumerate(xs)` and `for x, y in zip(xs, ys)`, whose names may differ in type.
bool Checker::loop_in_step(const Clause& clause, Steps& steps) {
  const Expression& node = *clause.value;
  const bool counts = calls(node, "enumerate") && clause.names.size() == 2 && !node.parts.empty() &&
                      node.parts.size() <= 2;
  if (!counts &&
      (!calls(node, "zip") || clause.names.size() != node.parts.size() || node.parts.size() < 2))
    return false;
  std::vector<TermPtr> lists;
  TermPtr size;
  for (std::size_t i = 0; i < (counts ? 1 : node.parts.size()); ++i) {
    lists.push_back(named(sequence(node.parts[i]), steps));
    const TermPtr length = make(Fn::length, {}, {lists.back()});
    size = size ? make(Fn::least, {}, {size, length}) : length;
  }
  const TermPtr first =
      counts && node.parts.size() == 2 ? named(integer(node.parts[1]), steps) : number(0);
  const TermPtr index = fresh({});
  steps.push_back(
      step_for(Step::range, index, number(0), make(Fn::subtract, {}, {size, number(1)})));
  auto name = clause.names.begin();
  if (counts) bind(*name++, make(Fn::add, {}, {index, first}), true, steps);
  for (const TermPtr& items : lists) bind(*name++, element(items, index), true, steps);
  return true;
}

}  // namespace outplay::rules
