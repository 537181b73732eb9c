// The loops that give a list's items, one by one.

#include <algorithm>

#include "outplay/language/emit/lowering.hpp"
#include "outplay/language/front/hoisting.hpp"

namespace outplay::codegen {

using rules::Expression;
using rules::Node;

void Lowering::block(const std::string& key, const std::vector<Code>& operands,
                     const std::function<void()>& body) {
  out_.open(key, operands);
  scopes_.emplace_back();
  body();
  scopes_.pop_back();
  out_.close();
}

void Lowering::with_name(const std::string& name, const Code& value,
                         const std::function<void()>& body) {
  scopes_.push_back({{{name, value}}});
  body();
  scopes_.pop_back();
}

void Lowering::count(const std::string& name, Code first, Code end, std::int64_t step,
                     const Visit& visit) {
  first = out_.narrowed(first);
  end = out_.narrowed(end);
  const Bounds bounds =
      step < 0 ? Bounds{0, first.bounds.high}
               : Bounds{first.bounds.low, std::max(first.bounds.low, end.bounds.high - 1)};
  Code i{out_.fresh_name(name), Code::whole, Code::number, 0, bounds};
  i.is_short = first.is_short && end.is_short && out_.language.has("infers types");
  block(step < 0    ? "for down"
        : step == 1 ? "for"
                    : "for by",
        {i, first, step < 0 ? out_.literal(-step) : end, out_.literal(step)},
        [&] { visit(i, bounds.high - bounds.low + 1); });
  out_.names.back().erase(i.text);
}

void Lowering::go_through(const Code& list, const Visit& visit, const std::string& name) {
  Code item = item_at(list, {}).worded({out_.fresh_name(name)});
  const std::string key = list.is_text()   ? "each letter"
                          : list.depth > 1 ? out_.first_of({"each row", "each"})
                                           : "each";
  block(key, {list.is_text() ? Code() : out_.type_of(item), item, spelt(list)},
        [&] { visit(item, list.longest); });
  out_.names.back().erase(item.text);
}

void Lowering::for_each(const Node& list, const Visit& visit, const std::string& name) {
  if (list->kind == Expression::comprehension)
    return for_each_clause(list, 0, scopes_.size(), 1, visit);
  if (list->is("[:]")) return for_each_sliced(list, visit);
  if (list->is("..")) {
    const Code first = number(list->parts[0]);
    return count(name, first, out_.arithmetic("+", number(list->parts[1]), out_.literal(1)), 1,
                 visit);
  }
  if (list->kind == Expression::set) {
    Expression members = *list;
    members.kind = Expression::list;
    const Node all = list->text.empty() ? std::make_shared<Expression>(members) : list->parts[0];
    return for_each(std::make_shared<Expression>(Expression{Expression::call, "set", 0, {all}}),
                    visit, name);
  }
  if (list->kind == Expression::list || list->is("+")) {
    for (const Node& part : list->parts)
      list->is("+") ? for_each(part, visit, name) : visit(value(part), 1);
    return;
  }
  if (list->kind != Expression::call || !for_each_result(list, visit, name))
    go_through(value(list), visit, name);
}

void Lowering::for_each_clause(const Node& node, std::size_t clause, std::size_t outer,
                               Int128 count, const Visit& visit) {
  if (clause == node->clauses.size()) {
    const Code item = value(node->parts[0]);
    // The loop's names mean nothing to whoever takes its items.
    std::vector<Scope> inner(scopes_.begin() + static_cast<std::ptrdiff_t>(outer), scopes_.end());
    scopes_.resize(outer);
    scopes_.emplace_back();
    visit(item, count);
    scopes_.pop_back();
    scopes_.insert(scopes_.end(), inner.begin(), inner.end());
    return;
  }
  const rules::Clause& step = node->clauses[clause];
  if (step.kind == rules::Clause::guard)
    return block("if", {test(step.value)},
                 [&] { for_each_clause(node, clause + 1, outer, count, visit); });
  if (step.names.size() != 1) cannot_write("a loop over pairs");
  const auto go_on = [&](const Code& item, Int128 turns) {
    const auto uses_it = [&](const Node& it) { return rules::mentions(it, {step.names[0]}); };
    const bool is_used =
        uses_it(node->parts[0]) ||
        std::any_of(node->clauses.begin() + static_cast<std::ptrdiff_t>(clause) + 1,
                    node->clauses.end(),
                    [&](const rules::Clause& it) { return uses_it(it.value); });
    if (!is_used && !item.is_constant) keep(item);
    with_name(step.names[0], item, [&] {
      for_each_clause(node, clause + 1, outer, (Bounds{0, count} * Bounds{0, turns}).high, visit);
    });
  };
  step.kind == rules::Clause::local ? go_on(value(step.value), 1)
                                    : for_each(step.value, go_on, step.names[0]);
}

void Lowering::for_each_sliced(const Node& slice, const Visit& visit) {
  const Code list = value(slice->parts[0]);
  const auto bound = [&](std::size_t part, std::int64_t usual) {
    if (part >= slice->parts.size() || !slice->parts[part]) return usual;
    if (slice->parts[part]->kind != Expression::number) cannot_write("a slice whose bounds vary");
    return slice->parts[part]->value;
  };
  const std::int64_t step = bound(3, 1);
  const std::int64_t first = bound(1, step < 0 ? -1 : 0);
  const std::int64_t end = bound(2, 0);
  if (step == 0 || (first < 0) != (step < 0) || (slice->parts[2] && (end >= 0 || step < 0)))
    cannot_write("this slice");
  const auto from_end = [&](std::int64_t n) {
    return n == 0 ? length(list) : out_.arithmetic("-", length(list), out_.literal(-n));
  };
  count("i", step < 0 ? from_end(first) : out_.literal(first), from_end(end), step,
        [&](const Code& i, Int128 turns) { visit(item_at(list, i), turns); });
}

bool Lowering::for_each_result(const Node& call, const Visit& visit, const std::string& name) {
  const std::string& function = call->text;
  if (call->parts.empty()) return false;
  if (function == "range" && call->parts.size() <= 2) {
    const Code first = call->parts.size() == 1 ? out_.literal(0) : number(call->parts[0]);
    count(name, first, number(call->parts.back()), 1, visit);
  } else if (function == "runs") {
    for_each_run(call, visit);
  } else if (function == "factors") {
    for_each_factor(number(call->parts[0]), visit);
  } else if (function == "digits") {
    for_each_digit(number(call->parts[0]), visit);
  } else if (function == "set") {
    Expression sorted = *call;
    sorted.text = "sorted";
    const Code list = value(std::make_shared<Expression>(sorted));
    count("i", out_.literal(0), length(list), 1, [&](const Code& i, Int128 turns) {
      const Code differs = out_.compared(
          item_at(list, i), "!=", item_at(list, out_.arithmetic("-", i, out_.literal(1))));
      block("if", {out_.joined(out_.as_test(i, false), false, differs)},
            [&] { visit(item_at(list, i), turns); });
    });
  } else {
    return false;
  }
  return true;
}

void Lowering::for_each_run(const Node& call, const Visit& visit) {
  const Code list = value(call->parts[0]);
  const Code run = out_.let("run", out_.fitted(out_.literal(0), {0, list.longest}), true);
  count("i", out_.literal(0), length(list), 1, [&](const Code& i, Int128 turns) {
    const Code next = out_.arithmetic("+", i, out_.literal(1));
    const Code item = item_at(list, i);
    out_.change(run, "+", out_.literal(1));
    block("if",
          {out_.joined(out_.compared(next, "==", length(list)), false,
                       out_.compared(item_at(list, next), "!=", item))},
          [&] {
            if (call->parts.size() == 1) visit(run, turns);
            if (call->parts.size() == 2)
              block("if", {out_.compared(item, "==", beside(item, call->parts[1]))},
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
