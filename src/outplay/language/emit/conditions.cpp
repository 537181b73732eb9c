// Tests, and the choices that they make.

#include <algorithm>
#include <array>

#include "outplay/language/emit/lowering.hpp"
#include "outplay/language/front/builtins.hpp"

namespace outplay::codegen {
namespace {

using rules::Relation;

/// False only for what surely is one expression, if its parts are.
bool may_need_statements(const Term& term) {
  if (term.fn == Fn::variable) return false;
  if (term.type.depth > 0 || term.type.base == Type::set || term.fn == Fn::any) return true;
  if (term.fn != Fn::call) return false;
  const rules::Builtin& row = term.builtin();
  return row.symbol.empty() && (row.forms.empty() || !row.definition.empty()) &&
         !term.calls("abs") && !term.calls("bitand") && !term.calls("text.at") &&
         !term.calls("text.str") && !term.calls("list.compare");
}

}  // namespace

bool Lowering::must_wait(std::span<const TermPtr> terms) const {
  return (out_.follows_the_rules || is_in_definition_) &&
         std::any_of(terms.begin(), terms.end(),
                     [](const TermPtr& it) { return contains(*it, may_need_statements); });
}

// The declaration comes first, but its type is known only once the branches are.
Code Lowering::branched(const Code& test, const std::function<Code()>& yes,
                        const std::function<Code()>& no) {
  const Code holds = out_.let("holds", test);
  const std::size_t place = out_.lines.size();
  const Code variable{out_.fresh_name("chosen")};
  std::optional<Code> result;
  for (const bool is_yes : {true, false}) {
    block("if", {out_.as_test(holds, is_yes)}, [&] {
      Code found = out_.narrowed(is_yes ? yes() : no());
      if (found.depth > (found.is_text() ? 1 : 0)) cannot_write("a choice of lists");
      out_.say("assign", {variable, found.is_text() ? out_.fill("own", {found}) : found});
      if (result) found.bounds = found.bounds.hull(result->bounds);
      result = found.worded(variable);
    });
  }
  result->is_short = false;
  const Code blank = result->is_text()            ? out_.fill("own", {text_literal("")})
                     : result->base == Code::test ? out_.fill("false")
                                                  : out_.literal(0);
  out_.say(out_.first_of({"variable", "let"}), {out_.type_of(*result), variable, blank});
  out_.move_last_line_to(place);
  return *result;
}

Code Lowering::choice(const Term& term) {
  const Code holds = test(term.parts[0]);
  const auto branch = [&](std::size_t part) {
    const Code found = value(term.parts[part]);
    return found.base == Code::letter ? as_text(found) : found;
  };
  if (must_wait(std::span(term.parts).subspan(1)))
    return branched(
        holds, [&] { return out_.as_number(branch(1)); },
        [&] { return out_.as_number(branch(2)); });
  const Code yes = branch(1);
  return out_.chosen(holds, yes, branch(2));
}

Code Lowering::test(const TermPtr& term, bool holds) {
  const std::vector<TermPtr>& parts = term->parts;
  if (auto found = as_comparison(*term)) {
    if (!holds) found->relation = opposite(found->relation);
    return comparison(*found);
  }
  if (term->fn == Fn::negation) return test(parts[0], !holds);
  if (term->fn == Fn::both || term->fn == Fn::either) return connected(*term, holds);
  if (term->fn == Fn::let) {
    Code found;
    within(*term, [&](Int128) { found = test(parts[0], holds); });
    return found;
  }
  if (term->fn == Fn::choose && !must_wait(std::span(parts).subspan(1))) {
    const std::array tests{test(parts[0]), test(parts[1], holds), test(parts[2], holds)};
    return out_.chosen(tests[0], tests[1], tests[2]);
  }
  const Code found = value(term);
  if (found.is_constant) return out_.truth((found.bounds.low != 0) == holds);
  return out_.as_test(found.depth > 0 ? length(found) : found, holds);
}

Code Lowering::connected(const Term& term, bool holds) {
  const auto second = [&] { return test(term.parts[1], holds); };
  // That is how the checker starts `x in [a, b]`.
  if (term.fn == Fn::either && term[0].is_number(0)) return second();
  const Code first = test(term.parts[0], holds);
  const bool needs_both = (term.fn == Fn::both) == holds;
  if (!must_wait(std::span(term.parts).subspan(1))) return out_.joined(first, needs_both, second());
  return branched(out_.as_test(first, needs_both), second, [&] { return out_.truth(!needs_both); });
}

Code Lowering::comparison(const rules::Comparison& it) {
  if (it.relation == Relation::in || it.relation == Relation::not_in)
    return membership(it.left, it.right, it.relation == Relation::in);
  if (it.left->fn == Fn::constant) {
    const Code right = beside({}, it.right);
    return out_.compared(beside(right, it.left), symbol_of(it.relation), right);
  }
  const Code left = beside({}, it.left);
  return out_.compared(left, symbol_of(it.relation), beside(left, it.right));
}

Code Lowering::beside(const Code& other, const TermPtr& term) {
  const bool is_code = term->notation == rules::Notation::character;
  if (is_code && term->fn == Fn::index) return element(*term);
  const bool is_ascii = is_code ? term->value <= '~' : term->text.size() == 1;
  if (other.base != Code::letter || other.depth != 0 || term->fn != Fn::constant || !is_ascii)
    return number(term);
  const char letter = is_code ? static_cast<char>(term->value) : term->text[0];
  if (letter < ' ') cannot_write("a control character");
  const bool escapes = letter == '\\' || letter == out_.language["letter"].back();
  return other.worded(out_.fill("letter", {{std::string(escapes ? "\\" : "") + letter}}));
}

Code Lowering::membership(const TermPtr& item, const TermPtr& members, bool holds) {
  constexpr std::size_t most_compared = 3;
  const Code x = number(item);
  if (!x.is_number()) cannot_write("in, of lists or texts");
  if (!is_of_numerals(*members)) return out_.as_test(count_of(x, members), holds);
  std::vector<TermPtr> numbers = written_items(*members).value();
  if (numbers.size() > most_compared) {
    std::sort(numbers.begin(), numbers.end(),
              [](const TermPtr& a, const TermPtr& b) { return a->value < b->value; });
    Code found = out_.applied("contains", {table(numbers), x}, {});
    found.base = Code::test;
    found.binding = std::max(found.binding, Code::comparison);
    return out_.as_test(found, holds);
  }
  Code all;
  for (const TermPtr& member : numbers) {
    const Code one = out_.compared(x, holds ? "==" : "!=", number(member));
    all = all.text.empty() ? one : out_.joined(all, !holds, one);
  }
  return all;
}

}  // namespace outplay::codegen
