// Lists, and the tests and numbers that are made of their items.

#include <algorithm>
#include <array>

#include "outplay/language/emit/lowering.hpp"

namespace outplay::codegen {

Code Lowering::range_by(const std::string& key, const rules::Range& range) {
  std::vector<Code> ends{number(range.first), number(range.end)};
  if (range.first->is_number(0)) ends.erase(ends.begin());
  return usual(rules::integers).worded(out_.fill(key, {listed_codes(ends)}));
}

std::optional<Code> Lowering::generator(const Term& term,
                                        const std::function<Code(const TermPtr&)>& item) {
  if (!out_.language.has("for clause") || term.parts.size() != 1 || term.steps.empty() ||
      !term.steps[0].is_loop())
    return std::nullopt;
  std::string clauses;
  Code found;
  const auto is_used = [&](const Step& step) { return rules::uses(term, step); };
  const auto add_loop = [&](const Step& step, Code variable, const Code& items) {
    variable = variable.worded({step.name.empty() && !is_used(step)
                                    ? "_"
                                    : loop_name(step.name.empty() ? "i" : step.name)});
    clauses += out_.fill("for clause", {variable, {items.within(Code::either)}}).text;
    return variable;
  };
  const auto add = [&](const Step& step) {
    if (step.kind == Step::guard) {
      clauses += out_.fill("if clause", {{test(step.value).within(Code::either)}}).text;
      return assume(step.value);
    }
    if (step.value->calls("unpack")) return;
    const TermPtr variable = variable_of(step);
    const Code from = step.kind == Step::range ? range_by("range to go through", range_of(step))
                                               : value(step.value);
    const Code own = step.kind != Step::local ? add_loop(step, item_at(from, out_.literal(0)), from)
                     : is_cheap(*step.value)  ? from
                                              : add_loop(step, from, {'[' + from.text + ']'});
    if (facts_) facts_->enter(step);
    variables_.push_back({variable, own});
  };
  const Writer::Aside statements = out_.aside([&] {
    scoped([&] {
      std::for_each(term.steps.begin(), term.steps.end(), add);
      found = item(term.parts[0]);
    });
  });
  if (!statements.lines.empty()) return std::nullopt;
  return found.worded({found.text + clauses, Code::loose});
}

Code Lowering::list(const Term& term, const std::string& name) {
  const auto stored = [&](const TermPtr& item) { return usual_value(item); };
  Code made = usual(term.type);
  if (const std::optional<Code> items = generator(term, stored))
    return made.worded(out_.fill("list", {*items}), Code::temporary);
  if (!term.steps.empty()) {
    return collected(name, term.type, [&](const Visit& visit) {
      within(term, [&](Int128 count) {
        for (const TermPtr& item : term.parts) visit(value(item), count);
      });
    });
  }
  std::vector<Code> items;
  for (const TermPtr& part : term.parts) {
    items.push_back(out_.owned(stored(part)));
    made.bounds = items.size() == 1 ? items[0].bounds : made.bounds.hull(items.back().bounds);
  }
  made.longest = std::ssize(items);
  const Code element =
      out_.language.has("untyped") ? Code() : out_.element_type_of(usual(term.type.element()));
  return made.worded(
      out_.fill(items.empty() ? "empty list" : "list", {listed_codes(items), element}),
      Code::temporary);
}

Code Lowering::collected(const std::string& name, Type type,
                         const std::function<void(const Visit&)>& items) {
  Exit* const outer = std::exchange(exit_, nullptr);
  Code all = out_.let(name, list({Fn::list, type}), true);
  all.longest = 0;
  items([&](const Code& item, Int128 count) {
    append(all, item);
    const Bounds own =
        item.is_scalar() && item.base == Code::test ? Bounds{0, 1} : out_.narrowed(item.bounds);
    all.bounds = all.longest == 0 ? own : all.bounds.hull(own);
    all.longest = std::min(all.longest + std::max<Int128>(count, 1), longest_list);
  });
  exit_ = outer;
  return all;
}

Code Lowering::any(const Term& term) {
  if (const auto tests = generator(term, [&](const TermPtr& it) { return test(it); }))
    return tests->worded(out_.fill("any", {*tests}));
  Code found = out_.let("found", out_.truth(false), true);
  found.bounds = {0, 1};
  std::vector<Step> steps = term.steps;
  steps.push_back({Step::guard, term.parts[0]});
  once_within(
      steps, [](const Term&) { return false; }, found,
      [&] { out_.say("assign", {found, out_.truth(true)}); });
  return found;
}

/// `[…][0]` and `([…] + [other])[0]` look no further than the first item.
std::optional<Code> Lowering::first_item(const Term& index) {
  const bool has_other = index[0].calls("list.join") && index[0][1].fn == Fn::list &&
                         index[0][1].steps.empty() && index[0][1].parts.size() == 1;
  const Term& all = has_other ? index[0][0] : index[0];
  if (!index[1].is_number(0) || all.fn != Fn::list || all.steps.empty()) return std::nullopt;
  const auto stored = [&](const TermPtr& item) { return usual_value(item); };
  const Code kind = usual(all.type.element());
  if (const std::optional<Code> items = generator(all, stored)) {
    return kind.worded(has_other ? out_.fill("first or", {*items, stored(index[0][1].parts[0])})
                                 : out_.fill("first", {*items}));
  }
  const Code blank =
      kind.is_text() ? out_.text_literal("")
      : kind.is_scalar()
          ? out_.literal(0)
          : list({Fn::list, kind.depth > all.type.depth - 1 ? all.type : all.type.element()});
  Code first = kind.worded(out_.let("first", blank, true));
  const Code found = out_.let("found", out_.truth(false), true);
  const Uses item_uses = [&](const Term& variable) {
    return contains(all[0], [&](const Term& it) { return is_same_variable(it, variable); });
  };
  once_within(all.steps, item_uses, found, [&] {
    out_.say("assign", {first, stored(all.parts[0])});
    out_.say("assign", {found, out_.truth(true)});
  });
  if (has_other) {
    block("if", {out_.as_test(found, false)},
          [&] { out_.say("assign", {first, stored(index[0][1].parts[0])}); });
  } else if (out_.language.has("keep")) {
    out_.say("keep", {found});
  }
  return first;
}

// The declaration comes first, but its type is known only once the items are.
Code Lowering::reduced(Fold fold, const TermPtr& list) {
  struct Wording {
    const char* variable;
    const char* operation;
    const char* builtin;
    const char* helper;
  };
  constexpr std::array<Wording, 5> wordings{{{"total", "+", "sum", "sum_of"},
                                             {"total", "^", "xor", "xor_of"},
                                             {"least", "min", "min", "least_of"},
                                             {"most", "max", "max", "largest_of"},
                                             {"common", "gcd", "list.gcd", "gcd_of"}}};
  const Wording& wording = wordings.at(static_cast<std::size_t>(fold));
  const bool is_sum = fold == Fold::sum;
  const bool is_comprehension = list->fn == Fn::list && !list->steps.empty();
  const std::string own_form = "fold " + std::string(wording.builtin);
  const auto is_native = out_.language.has(own_form);
  if (is_native && !is_comprehension) return out_.applied(own_form, {value(list)}, any_word);
  const auto item_of = [&](const TermPtr& it) {
    return is_sum && gives_truth(*it) ? test(it) : number(it);
  };
  if (const auto items = is_native ? generator(*list, item_of) : std::nullopt)
    return out_.applied(out_.first_of({own_form + " of items", own_form}), {*items}, any_word);
  if (!is_comprehension && out_.follows_the_rules && !as_range(*list) &&
      !(list->calls("set.list") && unit_.has_small_sets))
    return by_name(wording.helper, {usual_value(list)}, {.parts = {list}});

  Exit* const outer = std::exchange(exit_, nullptr);
  const std::size_t place = out_.lines.size();
  Code total{out_.fresh_name(wording.variable)};
  const Visit add = [&](const Code& item, Int128 count) {
    const Code n = out_.as_number(item);
    Bounds all = n.bounds;
    if (is_sum) all = n.bounds * Bounds{0, count};
    if (fold == Fold::bit_xor) all = Writer::bits_of(n.bounds);
    if (fold == Fold::gcd) all = {0, n.bounds.magnitude()};
    total = out_.fitted(out_.literal(0), is_sum ? all : out_.narrowed(all)).worded(total);
    total.is_short = false;
    if (is_sum && item.base == Code::test)
      return block("if", {item}, [&] { out_.change(total, "+", out_.literal(1)); });
    if (is_sum || fold == Fold::bit_xor) return out_.change(total, wording.operation, n);
    out_.say("assign", {total, out_.applied(wording.operation, {total, out_.lengthened(n)}, {})});
  };
  if (is_comprehension) within(*list, [&](Int128 count) { add(value(list->parts[0]), count); });
  if (!is_comprehension) for_each(list, "x", add);
  Code start = out_.fitted(out_.literal(0), total.bounds);
  if (fold == Fold::least || fold == Fold::most) start = out_.fill("largest");
  if (fold == Fold::most) start = total.bounds.low >= 0 ? out_.literal(0) : Code{'-' + start.text};
  out_.say(out_.first_of({"variable", "let"}), {out_.type_of(total), total, start});
  out_.move_last_line_to(place);
  exit_ = outer;
  return total;
}

}  // namespace outplay::codegen
