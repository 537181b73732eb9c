// The operators of the rule language.

#include <algorithm>
#include <array>

#include "outplay/language/front/checker.hpp"

namespace outplay::rules {

TermPtr Checker::operation(const Node& node) {
  const std::vector<Node>& parts = node->parts;
  for (const char* symbol : {"==", "!=", "<", "<=", ">", ">="}) {
    if (node->is(symbol)) return compare(*node);
  }
  if (node->is("in")) return membership(*node);
  if (node->is("not")) return make(Fn::negation, {}, {test(parts[0])});
  if (node->is("and") || node->is("or"))
    return make(node->is("or") ? Fn::either : Fn::both, {}, {test(parts[0]), test(parts[1])});
  if (node->is("[]") || node->is("[:]")) return subscript(*node);
  if (node->is("..")) return range_list(node);
  if (!node->is("if")) return arithmetic(*node);
  const TermPtr condition = test(parts[0]);
  // An empty list takes the other value's type.
  const std::size_t typed = parts[1]->kind == Expression::list && parts[1]->parts.empty() ? 2 : 1;
  std::vector<TermPtr> terms{condition, nullptr, nullptr};
  const Type type = (terms[typed] = value(parts[typed]))->type;
  terms[3 - typed] = value_as(type, parts[3 - typed], "Like the value before 'if', this");
  return make(Fn::choose, type, std::move(terms));
}

TermPtr Checker::arithmetic(const Expression& node) {
  TermPtr a = value(node.parts[0]);
  TermPtr b = value(node.parts[1]);
  at_ = node.at;
  const std::string& symbol = node.text;
  if (a->type == Type{} && b->type == Type{}) {
    constexpr std::array<std::pair<std::string_view, Fn>, 7> plain{{{"+", Fn::add},
                                                                    {"-", Fn::subtract},
                                                                    {"*", Fn::multiply},
                                                                    {"//", Fn::divide},
                                                                    {"%", Fn::modulo},
                                                                    {"|", Fn::bit_or},
                                                                    {"^", Fn::bit_xor}}};
    for (const auto& [text, fn] : plain) {
      if (symbol == text) return make(fn, {}, {a, b});
    }
    return builtin(symbol, {}, {a, b});
  }
  const bool sets = a->type == Type{Type::set} && b->type == a->type;
  if (sets && (symbol == "|" || symbol == "^" || symbol == "-"))
    return builtin("set." + symbol, a->type, {a, b});
  if (symbol == "+" && a->type == b->type && !sets) return builtin("list.join", a->type, {a, b});
  if (symbol == "*" && a->type == Type{}) std::swap(a, b);
  if (symbol == "*" && a->type.levels() > 0 && b->type == Type{})
    return builtin("list.repeat", a->type, {a, b});
  fail(node,
       fmt::format("'{}' does not work on {} and {}.{}", symbol, a->type.name(), b->type.name(),
                   a->type.base == Type::set
                       ? " Write s | {x} to add to a set, and s - {x} to remove."
                       : " Check the types of both sides."));
}

// A negative number counts from the end only where it is written out, as in xs[-1]. One that is
// computed is far more often a slip.
TermPtr Checker::subscript(const Expression& node) {
  Steps steps;
  const TermPtr items = named(value(node.parts[0]), steps);
  if (items->type.levels() == 0) {
    fail(node, fmt::format("Only a list or a text has elements, but this is {}. Declare its type, "
                           "as in 'given xs: list'.",
                           items->type.name()));
  }
  if (node.is("[:]")) return after(std::move(steps), slice(node, items));
  TermPtr index = integer(node.parts[1]);
  at_ = node.at;
  const TermPtr length = make(Fn::length, {}, {items});
  if (items->type.is_ring) {
    index = make(Fn::modulo, {}, {index, length});
  } else if (node.parts[1]->kind == Expression::number && index->value < 0) {
    index = in_notation(Notation::from_end, make(Fn::add, {}, {index, length}));
  } else if (!steps.empty()) {
    return element(steps[0].value, index);
  }
  return after(std::move(steps), element(items, index));
}

TermPtr Checker::slice(const Expression& node, const TermPtr& items) {
  if (items->type.is_ring)
    fail(node,
         "A ring has no ends to slice between. Write [xs[k] for k in i..j], or declare it a list.");
  const Node step = node.parts.size() > 3 ? node.parts[3] : nullptr;
  const bool backwards = step && step->kind == Expression::number && step->value < 0;
  const auto bound = [&](const Node& index, Word otherwise) {
    if (!index) return number(otherwise);
    TermPtr given = integer(index);
    const bool is_from_end = index->kind == Expression::number && index->value < 0;
    if (is_from_end) given = make(Fn::add, {}, {given, make(Fn::length, {}, {items})});
    // Backwards, the bounds stand just after the elements that they name.
    if (backwards) given = make(Fn::add, {}, {given, number(1)});
    if (!is_from_end) return given;
    return in_notation(Notation::from_end, make(Fn::most, {}, {given, number(0)}));
  };
  const TermPtr first = bound(node.parts[backwards ? 2 : 1], 0);
  const TermPtr end = bound(node.parts[backwards ? 1 : 2], INT64_MAX);
  const TermPtr stride = !step ? nullptr : backwards ? number(-step->value) : integer(step);
  at_ = node.at;
  TermPtr piece = builtin("list.slice", items->type, {items, first, end});
  if (backwards) piece = builtin("list.reversed", items->type, {piece});
  return stride ? builtin("list.stride", items->type, {piece, stride}) : piece;
}

/// The code of a text that is surely one character; or null.
TermPtr Checker::character(const TermPtr& text) const {
  const auto as_code = [](const TermPtr& code) { return in_notation(Notation::character, code); };
  if (text->calls("text.at")) return as_code(made({Fn::index, {}, 0, text->parts, {}, text->at}));
  if (text->is_text() && length_of(text->value) == 1)
    return as_code(number(code_points(text->text)[0]));
  if (text->fn != Fn::choose) return nullptr;
  const TermPtr a = character(text->parts[1]);
  const TermPtr b = a ? character(text->parts[2]) : nullptr;
  return b ? as_code(make(Fn::choose, {}, {text->parts[0], a, b})) : nullptr;
}

TermPtr Checker::compare(const Expression& node) {
  TermPtr a = value(node.parts[0]);
  TermPtr b = value_as(a->type, node.parts[1], "To be compared, this");
  const std::string& symbol = node.text;
  if (a->type.levels() > 0) {
    const TermPtr left = character(a);
    const TermPtr right = left ? character(b) : nullptr;
    a = right ? left : builtin("list.compare", {}, {a, b});
    b = right ? right : number(0);
  }
  if (symbol == "==") return make(Fn::equal, {}, {a, b});
  if (symbol == "!=") return make(Fn::negation, {}, {make(Fn::equal, {}, {a, b})});
  const bool is_turned = symbol[0] == '>';
  if (is_turned) std::swap(a, b);
  if (a->type.base != Type::set) {
    return in_notation(is_turned ? Notation::turned : Notation::usual,
                       make(symbol.size() == 1 ? Fn::less : Fn::at_most, {}, {a, b}));
  }
  if (symbol.size() == 1) fail(node, "Sets are compared with ==, !=, <= and >=. Use one of those.");
  return make(Fn::negation, {}, {builtin("set.-", a->type, {a, b})});
}

TermPtr Checker::membership(const Expression& node) {
  const Node& whole = node.parts[1];
  Steps steps;
  if (const auto range = range_ends(whole)) {
    const TermPtr item = named(integer(node.parts[0]), steps);
    return after(std::move(steps), make(Fn::both, {},
                                        {make(Fn::at_most, {}, {(*range)[0], item}),
                                         make(Fn::at_most, {}, {item, (*range)[1]})}));
  }
  const TermPtr all = value(whole);
  if (all->type == Type{Type::set}) return builtin("set.has", {}, {all, integer(node.parts[0])});
  if (all->type == Type{Type::text}) {
    const TermPtr places =
        builtin("text.find", integers, {all, value_as(all->type, node.parts[0], "This")});
    return make(Fn::negation, {}, {negated(make(Fn::length, {}, {places}))});
  }
  if (all->type.depth == 0)
    fail(node,
         "After 'in' comes a list, a text, a set or a range, but this is an integer. Write 1..n.");
  TermPtr item = value_as(all->type.element(), node.parts[0], "Like the list's elements, this");
  if (all->fn != Fn::list || all->type != integers || !all->steps.empty() || all->parts.size() > 64)
    return builtin("list.has", {}, {all, item});
  item = named(item, steps);
  TermPtr found = number(0);
  for (const TermPtr& member : all->parts)
    found = make(Fn::either, {}, {found, make(Fn::equal, {}, {item, member})});
  return after(std::move(steps), found);
}

}  // namespace outplay::rules
