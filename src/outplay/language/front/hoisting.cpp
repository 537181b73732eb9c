#include "outplay/language/front/hoisting.hpp"

#include <algorithm>

namespace outplay::rules {

bool mentions(const Node& node, const std::set<std::string>& names) {
  if (!node) return false;
  return (node->kind == Expression::name && names.contains(node->text)) ||
         std::any_of(node->parts.begin(), node->parts.end(),
                     [&](const Node& it) { return mentions(it, names); }) ||
         std::any_of(node->clauses.begin(), node->clauses.end(),
                     [&](const Clause& it) { return mentions(it.value, names); });
}

namespace {

/// Puts a new name in place of each such call, and its clause in `lets`.
Node without_calls(const Node& node, const std::set<std::string>& changing,
                   std::vector<Clause>& lets) {
  if (!node || node->kind == Expression::comprehension) return node;
  if (node->kind == Expression::call && node->text != "range" && node->text != "len" &&
      !mentions(node, changing)) {
    lets.push_back({Clause::local, {"once " + std::to_string(node->at)}, node});
    return std::make_shared<Expression>(
        Expression{.kind = Expression::name, .text = lets.back().names[0], .at = node->at});
  }
  const auto copy = std::make_shared<Expression>(*node);
  for (Node& part : copy->parts) part = without_calls(part, changing, lets);
  return copy;
}

}  // namespace

Node hoisted(const Node& node) {
  if (!node) return node;
  const auto copy = std::make_shared<Expression>(*node);
  for (Node& part : copy->parts) part = hoisted(part);
  std::set<std::string> changing;
  for (Clause& clause : copy->clauses) {
    clause.value = hoisted(clause.value);
    changing.insert(clause.names.begin(), clause.names.end());
  }
  if (copy->clauses.empty()) return copy;
  std::vector<Clause> lets;
  for (std::size_t i = 1; i < copy->clauses.size(); ++i)
    copy->clauses[i].value = without_calls(copy->clauses[i].value, changing, lets);
  copy->parts[0] = without_calls(copy->parts[0], changing, lets);
  copy->clauses.insert(copy->clauses.begin(), lets.begin(), lets.end());
  return copy;
}

}  // namespace outplay::rules
