// The loops that give a list's items one by one, and what is made of those.

#include <algorithm>
#include <array>

#include "outplay/language/emit/lowering.hpp"

namespace outplay::codegen {

using rules::Step;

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

void Lowering::for_each(const TermPtr& list, const Visit& visit, const std::string& name) {
  // The list's own variables mean nothing to whoever takes its items.
  const auto outer = std::ssize(scopes_);
  const Visit visit_outside = [&](const Code& item, Int128 count) {
    const std::vector<Scope> all = scopes_;
    scopes_.erase(scopes_.begin() + outer, scopes_.end());
    scopes_.emplace_back();
    visit(item, count);
    scopes_ = all;
  };
  if (list->fn == Fn::list) {
    within(*list, [&](Int128 count) {
      for (const TermPtr& item : list->parts) visit_outside(value(item), count);
    });
  } else if (list->fn == Fn::let) {
    within(*list, [&](Int128) { for_each(list->parts[0], visit_outside, name); });
  } else if (list->calls("list.join") || list->calls("set.list")) {
    for (const TermPtr& part : list->parts) for_each(part, visit, name);
  } else if (const auto slice = as_slice(*list)) {
    for_each_sliced(*slice, visit);
  } else if (const auto range = as_range(*list)) {
    const Code first = number(range->first);
    count(name, first, number(range->end), 1, visit);
  } else if (const Items items = loop_of(list)) {
    items(visit);
  } else {
    go_through(value(list), visit, name);
  }
}

void Lowering::within(const Term& term, const std::function<void(Int128)>& body, Int128 runs) {
  if (term.steps.empty()) return body(runs);
  const Step& step = term.steps[0];
  const Term rest{.parts = term.parts, .steps = {term.steps.begin() + 1, term.steps.end()}};
  const Visit go_on = [&](const Code& item, Int128 turns) {
    if (!uses(rest, step) && !item.is_constant) keep(item);
    scopes_.push_back({.variables = {{step, item}}});
    within(rest, body, (Bounds{0, runs} * Bounds{0, turns}).high);
    scopes_.pop_back();
  };
  const std::string name = step.name.empty() ? "i" : step.name;
  if (step.kind == Step::guard)
    return block("if", {test(step.value)}, [&] { within(rest, body, runs); });
  if (step.kind == Step::local) return go_on(value(step.value), 1);
  if (step.kind == Step::each) return for_each(step.value, go_on, name);
  const rules::Range range = range_of(step);
  const Code first = number(range.first);
  count(name, first, number(range.end), 1, go_on);
}

void Lowering::for_each_sliced(const rules::Slice& slice, const Visit& visit) {
  const Code list = value(slice.list);
  const auto bound = [&](const TermPtr& given, std::int64_t usual) {
    if (given && given->fn != Fn::constant) cannot_write("a slice whose bounds vary");
    return given ? given->value : usual;
  };
  const std::int64_t step = bound(slice.step, 1);
  const std::int64_t first = bound(slice.first, step < 0 ? -1 : 0);
  const std::int64_t end = bound(slice.end, 0);
  if (step == 0 || (first < 0) != (step < 0) || (slice.end && (end >= 0 || step < 0)))
    cannot_write("this slice");
  const auto from_end = [&](std::int64_t n) {
    return n == 0 ? length(list) : out_.arithmetic("-", length(list), out_.literal(-n));
  };
  count("i", step < 0 ? from_end(first) : out_.literal(first), from_end(end), step,
        [&](const Code& i, Int128 turns) { visit(item_at(list, i), turns); });
}

Code Lowering::numbers_of(const TermPtr& list, const std::string& name) {
  if (list->type != rules::integers && list->type != Type{Type::set})
    cannot_write("a new list of lists or of characters");
  return collected(name, [&](const Visit& visit) { for_each(list, visit); });
}

Code Lowering::collected(const std::string& name, const Items& items) {
  const std::size_t place = out_.lines.size();
  const Code variable{out_.fresh_name(name)};
  Code element;
  Int128 longest = 0;
  items([&](const Code& item, Int128 count) {
    const Bounds before = element.bounds;
    element = out_.narrowed(out_.as_number(item));
    out_.say(out_.first_of({"push " + Writer::kind_of(element), "push"}), {variable, element});
    if (longest > 0) element.bounds = element.bounds.hull(before);
    longest += std::max<Int128>(count, 1);
  });
  Code list = element.worded(variable);
  ++list.depth;
  list.is_short = false;
  list.longest = std::min(longest, Code().longest);
  const std::string kind = Writer::kind_of(element);
  out_.say("new list",
           {out_.type_of(list), list, out_.fill(out_.first_of({"boxed " + kind, "type " + kind}))});
  out_.move_last_line_to(place);
  const std::string finish = "finish " + Writer::kind_of(list);
  return out_.language.has(finish)
             ? out_.let(name + "Array", list.worded(out_.fill(finish, {list})))
             : list;
}

Code Lowering::count_of(const Code& wanted, const TermPtr& list) {
  return reduced(Fold::sum, [&](const Visit& visit) {
    for_each(list, [&](const Code& item, Int128 count) {
      visit(out_.compared(out_.as_number(item), "==", wanted), count);
    });
  });
}

// The declaration comes first, but its type is known only once the items are.
Code Lowering::reduced(Fold fold, const Items& items) {
  struct Wording {
    const char* variable;
    const char* operation;
  };
  constexpr std::array<Wording, 5> wordings{
      {{"total", "+"}, {"total", "^"}, {"least", "min"}, {"most", "max"}, {"common", "gcd"}}};
  const Wording& wording = wordings.at(static_cast<std::size_t>(fold));
  const bool is_sum = fold == Fold::sum;
  const std::size_t place = out_.lines.size();
  Code total{out_.fresh_name(wording.variable)};
  bool is_first = true;
  is_order_free_ = true;
  items([&](const Code& item, Int128 count) {
    const Code n =
        out_.follows_the_rules ? out_.narrowed(out_.as_number(item)) : out_.as_number(item);
    Bounds all = n.bounds;
    if (is_sum) all = n.bounds * Bounds{0, count};
    if (fold == Fold::bit_xor) all = Writer::bits_of(n.bounds);
    if (fold == Fold::gcd) all = {0, n.bounds.magnitude()};
    if (!std::exchange(is_first, false)) all = is_sum ? total.bounds + all : total.bounds.hull(all);
    const bool may_be_wide = is_sum && !out_.follows_the_rules;
    total = out_.fitted(out_.literal(0), may_be_wide ? all : out_.narrowed(all)).worded(total);
    total.is_short = false;
    if (is_sum && item.base == Code::test)
      return block("if", {item}, [&] { out_.change(total, "+", out_.literal(1)); });
    if (is_sum || fold == Fold::bit_xor) return out_.change(total, wording.operation, n);
    out_.say("assign", {total, out_.fill(wording.operation, {total, n})});
  });
  is_order_free_ = false;
  Code start = out_.fitted(out_.literal(0), total.bounds);
  if (fold == Fold::least || fold == Fold::most) start = out_.fill("largest");
  if (fold == Fold::most) start = total.bounds.low >= 0 ? out_.literal(0) : Code{'-' + start.text};
  out_.say(out_.first_of({"variable", "let"}), {out_.type_of(total), total, start});
  out_.move_last_line_to(place);
  return total;
}

}  // namespace outplay::codegen
