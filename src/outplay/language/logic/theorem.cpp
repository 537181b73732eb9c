#include "outplay/language/logic/theorem.hpp"

#include "outplay/language/logic/automaton.hpp"

namespace outplay::proofs {
namespace {

using rules::Expression;
using rules::Node;

bool is_name(const Node& node, const std::string& name) {
  return node->kind == Expression::name && node->text == name;
}

bool is_call(const Node& node, std::string_view function, std::size_t arguments) {
  return node->kind == Expression::call && node->text == function &&
         node->parts.size() == arguments;
}

bool lists_the(const Parts& parts, const Node& list) {
  if (!parts.cell) return is_name(list, parts.input);
  return is_call(list, "runs", 2) && is_name(list->parts[0], parts.input) &&
         list->parts[1]->kind == Expression::string && list->parts[1]->text == *parts.cell;
}

[[noreturn]] void not_by_parts() { throw Unprovable{"it is not the XOR of a value for each part"}; }

/// The list in `xor(LIST)`, or in `xor(LIST) == 0` for a test of losing.
Node values_in(Node claim, Subject subject) {
  if (subject == Subject::losing) {
    if (!claim->is("==") || claim->parts[1]->kind != Expression::number ||
        claim->parts[1]->value != 0)
      not_by_parts();
    claim = claim->parts[0];
  }
  if (subject == Subject::winning || !is_call(claim, "xor", 1)) not_by_parts();
  return claim->parts[0];
}

}  // namespace

Parsed parsed(const Statement& statement) {
  rules::Source source{"the formula", statement.text};
  Node expression = rules::parse_expression(source);
  return {statement.subject, std::move(source), std::move(expression)};
}

std::vector<Field> Parsed::names_for(std::vector<Field> fields) const {
  for (Field& field : fields) {
    if (!part) break;
    // The loop's variable hides an input of its name. No expression can name a space.
    if (field.name == part->field) {
      field.name = part->name;
    } else if (field.name == part->name) {
      field.name = " ";
    }
  }
  return fields;
}

Parsed of_one_part(const Statement& claim, const std::optional<Parts>& parts) {
  Parsed found = parsed(claim);
  if (!parts) return found;
  const Node values = values_in(found.expression, claim.subject);
  found.subject = Subject::nim_value;
  found.part = {parts->field, parts->field};
  if (lists_the(*parts, values)) {
    found.expression =
        std::make_shared<Expression>(Expression{.kind = Expression::name, .text = parts->field});
    return found;
  }
  if (values->kind != Expression::comprehension || values->clauses.size() != 1) not_by_parts();
  const rules::Clause& loop = values->clauses[0];
  if (loop.kind != rules::Clause::loop || loop.names.size() != 1 || !lists_the(*parts, loop.value))
    not_by_parts();
  found.part->name = loop.names[0];
  found.expression = values->parts[0];
  return found;
}

Theorem::Decision Theorem::decide(const Statement& claim) {
  if (!speaks_of(claim.subject)) throw Unprovable{"only who wins was proved"};
  const std::optional<Parts> sum = parts();
  Decision decision = compare(of_one_part(claim, sum));
  // Values other than the nim values may XOR to 0 in the same sums.
  if (sum && claim.subject == Subject::losing) decision.is_surely_wrong = false;
  return decision;
}

}  // namespace outplay::proofs
