// Calls of built-ins. One that has a form or a definition is written from its row. Those that are
// loops, or that need wide integers, have their code here.

#include <algorithm>

#include "outplay/language/emit/lowering.hpp"
#include "outplay/language/front/builtins.hpp"
#include "outplay/language/front/term_builders.hpp"

namespace outplay::codegen {

Code Lowering::call(const TermPtr& term) {
  static const std::map<std::string_view, Fold> folds{
      {"sum", Fold::sum},   {"set.sum", Fold::sum}, {"xor", Fold::bit_xor},
      {"min", Fold::least}, {"max", Fold::most},    {"list.gcd", Fold::gcd}};
  const rules::Builtin& row = term->builtin();
  const std::string_view name = row.name;
  const TermPtr& first = term->parts[0];
  if (!row.forms.empty() && out_.language.has(std::string(name))) return by_form(*term);
  if (!row.definition.empty()) return by_definition(*term);
  if (folds.contains(name))
    return reduced(folds.at(name), [&](const Visit& visit) { for_each(first, visit); });
  if (loop_of(term))
    return numbers_of(term, name == "set" ? "distinct" : std::string(row.function()));
  if (name == "list.count") return count_of(number(term->parts[1]), first);
  if (name == "text.count") return count_of(beside({.base = Code::letter}, term->parts[1]), first);
  if (name == "list.sorted") return sorted(value(first));
  if (name == "zeckendorf") {
    return sorted(collected(
        "parts", [&](const Visit& visit) { for_each_fibonacci_part(number(first), visit); }));
  }
  if (name == "set.list") return value(first);
  if (name == "set.len") return length(value(first));
  if (name == "text.at") return element(*term);
  if (name == "text.str") return text(first);
  if (name == "list.join" && term->type.depth == 0) {
    const Code start = text(first);
    return concatenated(start, text(term->parts[1]));
  }
  if (name == "list.join" || as_slice(*term) || as_range(*term)) return numbers_of(term, "items");
  if (name == "abs") return out_.magnitude(number(first));
  if (name == "isqrt") return out_.root(number(first));
  if (name == "bitand") return arithmetic("&", *term);
  if (row.symbol.empty()) cannot_write(row.function());
  return arithmetic(std::string(row.symbol), *term);
}

Code Lowering::by_form(const Term& call) {
  const rules::Builtin& row = call.builtin();
  std::vector<Code> arguments;
  Int128 most = 0;
  for (const TermPtr& part : call.parts) {
    Code& n = arguments.emplace_back(number(part));
    if (!n.is_number()) cannot_write(row.function());
    if (row.forms_need_magnitudes) n = out_.magnitude(n);
    // A point after a bare number would be a decimal point.
    if (n.is_constant) n.binding = Code::loose;
    most = std::max(most, n.bounds.magnitude());
  }
  Code found =
      out_.applied(std::string(row.name), arguments, {0, row.is_test() ? 1 : row.largest(most)});
  if (row.is_test()) found.base = Code::test;
  return found;
}

Code Lowering::by_definition(const Term& call) {
  std::vector<rules::Argument> parameters;
  Scope scope;
  for (const TermPtr& part : call.parts) {
    const std::string name(1, "abc"[parameters.size()]);
    parameters.push_back({name, rules::variable(name, part->type)});
    scope.variables.push_back({{.kind = rules::Step::local, .name = name}, number(part)});
  }
  const bool was_in_definition = std::exchange(is_in_definition_, true);
  scopes_.push_back(scope);
  Code found = value(term_of(call.builtin().definition, parameters));
  scopes_.pop_back();
  is_in_definition_ = was_in_definition;
  return found;
}

Code Lowering::sorted(const Code& list) {
  if (list.base != Code::number || list.depth != 1) cannot_write("sorted");
  return out_.let("ordered", list.worded(out_.fill("sorted", {list})));
}

Lowering::Items Lowering::loop_of(const TermPtr& term) {
  if (term->calls("set"))
    return [this, term](const Visit& visit) { for_each_member(term->parts[0], visit); };
  if (const auto members = written_items(*term); members && term->type == Type{Type::set}) {
    const TermPtr list = rules::made({.fn = Fn::list, .type = rules::integers, .parts = *members});
    return [this, list](const Visit& visit) { for_each_member(list, visit); };
  }
  if (term->calls("factors"))
    return [this, term](const Visit& visit) { for_each_factor(number(term->parts[0]), visit); };
  if (term->calls("digits"))
    return [this, term](const Visit& visit) { for_each_digit(number(term->parts[0]), visit); };
  if (term->fn == Fn::call && term->builtin().function() == "runs")
    return [this, term](const Visit& visit) { for_each_run(*term, visit); };
  return nullptr;
}

void Lowering::for_each_member(const TermPtr& numbers, const Visit& visit) {
  const Code list = value(rules::call_of("list.sorted", rules::integers, {numbers}));
  count("i", out_.literal(0), length(list), 1, [&](const Code& i, Int128 turns) {
    const Code differs = out_.compared(
        item_at(list, i), "!=", item_at(list, out_.arithmetic("-", i, out_.literal(1))));
    block("if", {out_.joined(out_.as_test(i, false), false, differs)},
          [&] { visit(item_at(list, i), turns); });
  });
}

void Lowering::for_each_run(const Term& call, const Visit& visit) {
  const Code list = value(call.parts[0]);
  const Code run = out_.let("run", out_.fitted(out_.literal(0), {0, list.longest}), true);
  count("i", out_.literal(0), length(list), 1, [&](const Code& i, Int128 turns) {
    const Code next = out_.arithmetic("+", i, out_.literal(1));
    const Code item = item_at(list, i);
    out_.change(run, "+", out_.literal(1));
    block("if",
          {out_.joined(out_.compared(next, "==", length(list)), false,
                       out_.compared(item_at(list, next), "!=", item))},
          [&] {
            if (call.parts.size() == 1) visit(run, turns);
            if (call.parts.size() == 2)
              block("if", {out_.compared(item, "==", beside(item, call.parts[1]))},
                    [&] { visit(run, turns); });
            out_.say("assign", {run, out_.literal(0)});
          });
  });
}

void Lowering::for_each_factor(const Code& n, const Visit& visit) {
  const Code rest = out_.let("rest", out_.narrowed(out_.magnitude(n)), true);
  const Code factor = out_.let(
      "factor", out_.fitted(out_.literal(2), {2, std::max<Int128>(rest.bounds.high, 2)}), true);
  block("while", {out_.compared(rest, ">", out_.literal(1))}, [&] {
    block("if", {out_.compared(factor, ">", out_.arithmetic("//", rest, factor))},
          [&] { out_.say("assign", {factor, rest}); });
    block("while", {out_.as_test(out_.arithmetic("%", rest, factor), false)}, [&] {
      visit(factor, 64);
      out_.change(rest, "/", factor);
    });
    block("if", {out_.compared(rest, ">", out_.literal(1))},
          [&] { out_.change(factor, "+", out_.literal(1)); });
  });
}

// The largest comes first.
void Lowering::for_each_fibonacci_part(const Code& n, const Visit& visit) {
  const Code rest = out_.let(
      "rest", out_.fitted(n, out_.narrowed(Bounds{0, std::max<Int128>(n.bounds.high, 1)})), true);
  const Code small = out_.let("small", out_.fitted(out_.literal(1), rest.bounds), true);
  const Code large = out_.let("large", out_.fitted(out_.literal(1), rest.bounds), true);
  const Code gap = out_.arithmetic("-", large, small);
  block("while", {out_.compared(small, "<=", out_.arithmetic("-", rest, large))}, [&] {
    out_.change(large, "+", small);
    out_.say("assign", {small, gap});
  });
  block("while", {out_.compared(rest, ">", out_.literal(0))}, [&] {
    block("if", {out_.compared(large, "<=", rest)}, [&] {
      visit(large, 64);
      out_.change(rest, "-", large);
    });
    out_.say("assign", {small, gap});
    out_.change(large, "-", small);
  });
}

void Lowering::for_each_digit(const Code& n, const Visit& visit) {
  if (is_order_free_) return for_each_digit_backwards(n, visit);
  const Code digits =
      collected("digits", [&](const Visit& keep) { for_each_digit_backwards(n, keep); });
  count("i", out_.arithmetic("-", length(digits), out_.literal(1)), {}, -1,
        [&](const Code& i, Int128 turns) { visit(item_at(digits, i), turns); });
}

void Lowering::for_each_digit_backwards(const Code& n, const Visit& visit) {
  const Code rest = out_.let("rest", out_.magnitude(n), true);
  block(out_.first_of({"forever", "while"}), {out_.fill("true")}, [&] {
    visit(out_.arithmetic("%", rest, out_.literal(10)), 40);
    out_.change(rest, "/", out_.literal(10));
    block("if", {out_.as_test(rest, false)}, [&] { out_.say("break"); });
  });
}

}  // namespace outplay::codegen
