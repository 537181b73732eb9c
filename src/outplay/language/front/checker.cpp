#include "outplay/language/front/checker.hpp"

#include <algorithm>

namespace outplay::rules {

void fail_too_large(const Source& source, std::size_t at) {
  source.fail(
      at,
      fmt::format(
          "The rules come to more than {} steps, with each use of a let written out. Shorten them.",
          grouped(longest_code)));
}

TermPtr Checker::make(Fn fn, Type type, std::vector<TermPtr> parts, Word value, Steps steps) const {
  return std::make_shared<const Term>(
      Term{fn, type, value, std::move(parts), std::move(steps), at_});
}

TermPtr Checker::fresh(Type type, std::string name) {
  const Word reg = std::ssize(program_.code.registers);
  program_.code.registers.push_back(0);
  return made({.fn = Fn::variable, .type = type, .value = reg, .at = at_, .text = std::move(name)});
}

TermPtr Checker::text(std::string_view characters) {
  const std::size_t offset = program_.literals.size();
  for (const char32_t code : code_points(characters)) program_.literals.push_back(code);
  if (program_.literals.size() > 4 * Source::largest) fail_too_large(program_.source, at_);
  return made({.type = {Type::text},
               .value = handle(offset, program_.literals.size() - offset),
               .at = at_,
               .text = std::string(characters)});
}

TermPtr Checker::value(const Node& node) {
  at_ = node->at;
  if (++visits_ > std::size_t{5} * longest_code) fail_too_large(program_.source, at_);
  if (++depth_ > 400) fail(*node, "Names that use other names nest too deep here. Use fewer.");
  TermPtr result = dispatch(node);
  if (result->type.depth > 8) fail(*node, "Lists may nest 8 deep. Flatten this one.");
  --depth_;
  return result;
}

TermPtr Checker::dispatch(const Node& node) {
  switch (node->kind) {
    case Expression::number: return number(node->value);
    case Expression::string: return text(node->text);
    case Expression::name: return name(*node);
    case Expression::operation: return operation(node);
    case Expression::call: return call(node);
    case Expression::set: return set(*node);
    case Expression::named:
      fail(*node,
           "Only a question in output names its arguments, as in wins(n = 3). To compare, write "
           "==.");
    default: return list(*node);
  }
}

TermPtr Checker::value_as(Type type, const Node& node, std::string_view what) {
  TermPtr found = value(node);
  if (node->kind == Expression::list && node->parts.empty() && type.depth > 0)
    return make(Fn::list, type, {});
  if (found->type != type)
    fail(*node, fmt::format("{} is {}, but must be {}.", what, found->type.name(), type.name()));
  return found;
}

TermPtr Checker::test(const Node& node) {
  TermPtr found = value(node);
  return found->type.levels() > 0 ? make(Fn::length, {}, {found}) : found;
}

std::optional<std::size_t> Checker::find(const std::string& name) const {
  for (std::size_t i = scope.size(); i-- > 0;) {
    if (scope[i].name == name) return i;
  }
  return std::nullopt;
}

bool Checker::calls(const Expression& node, std::string_view function) const {
  if (node.kind != Expression::call || node.text != function) return false;
  const auto index = find(node.text);
  return !index || scope[*index].inlined == nullptr;
}

TermPtr Checker::name(const Expression& node) {
  if (const auto index = find(node.text)) {
    if (scope[*index].inlined != nullptr) return expand(*index, node);
    used_state = used_state || scope[*index].is_state;
    if (!scope[*index].value) return unknown(node);
    return scope[*index].value;
  }
  if (node.text == "player" && player) {
    used_state = used_player = true;
    return player;
  }
  if (node.text == "True" || node.text == "true") return in_notation(Notation::truth, number(1));
  if (node.text == "False" || node.text == "false") return in_notation(Notation::truth, number(0));
  return unknown(node);
}

TermPtr Checker::unknown(const Expression& node) {
  if (TermPtr found = other_name ? other_name(node) : nullptr) return found;
  fail_unknown(node);
}

void Checker::fail_unknown(const Expression& node) const {
  if (std::count(declared_later.begin(), declared_later.end(), node.text) > 0) {
    fail(node,
         fmt::format("'{}' has no value yet. Declare it above; only a function can use itself.",
                     printable(node.text)));
  }
  const bool is_call = node.kind == Expression::call;
  std::vector<std::string> names = is_call ? function_names() : std::vector<std::string>{};
  if (player && !is_call) names.emplace_back("player");
  std::vector<std::string> known;
  known.reserve(scope.size());
  for (const Binding& binding : scope) known.push_back(binding.name);
  names.insert(names.end(), known.begin(), known.end());
  std::string hint = suggestion(node.text, names);
  if (hint.empty() && is_call) hint = " Define it with let.";
  if (hint.empty())
    hint =
        player ? " Declare it with given, state, let or for." : " Use " + listed(known, "or") + ".";
  fail(node, fmt::format("'{}' is not defined.{}", printable(node.text), hint));
}

TermPtr Checker::named(TermPtr term, Steps& steps) {
  if (term->fn == Fn::variable || term->fn == Fn::constant) return term;
  TermPtr variable = fresh(term->type);
  steps.push_back(local_step(variable, std::move(term)));
  return variable;
}

TermPtr Checker::after(Steps steps, TermPtr body) const {
  if (steps.empty()) return body;
  return make(Fn::let, body->type, {body}, 0, std::move(steps));
}

TermPtr Checker::list(const Expression& node) {
  const std::size_t outer = scope.size();
  Steps steps;
  enter(node.clauses, steps);
  std::vector<TermPtr> items;
  items.reserve(node.parts.size());
  for (const Node& part : node.parts) {
    items.push_back(items.empty() ? value(part)
                                  : value_as(items[0]->type, part, "Like the first element, this"));
  }
  scope.resize(outer);
  const Type type = items.empty() ? integers : items[0]->type.list();
  const TermPtr all = make(Fn::list, type, std::move(items), 0, std::move(steps));
  return node.is_bare ? in_notation(Notation::call, all) : all;
}

TermPtr Checker::set(const Expression& node) {
  constexpr Type type{Type::set};
  if (!node.text.empty()) return builtin("set", type, {value_as(integers, node.parts[0], "This")});
  if (node.parts.size() > most_added_members)
    return builtin("set", type,
                   {value_as(integers,
                             std::make_shared<Expression>(Expression{
                                 .kind = Expression::list, .parts = node.parts, .at = node.at}),
                             "This")});
  TermPtr members = make(Fn::constant, type, {});
  for (const Node& member : node.parts)
    members = builtin("set.add", type, {members, integer(member)});
  return members;
}

/// A text or a list; a set becomes the list of its members.
TermPtr Checker::sequence(const Node& node) {
  TermPtr found = value(node);
  if (found->type == Type{Type::set}) return builtin("set.list", integers, {found});
  if (found->type.levels() == 0)
    fail(*node, "This is an integer, but must be a list, a text, a set or a range such as 1..n.");
  return found;
}

TermPtr Checker::element(const TermPtr& sequence, TermPtr index) const {
  if (sequence->type.depth == 0)
    return builtin("text.at", sequence->type, {sequence, std::move(index)});
  return make(Fn::index, sequence->type.element(), {sequence, std::move(index)});
}

}  // namespace outplay::rules
