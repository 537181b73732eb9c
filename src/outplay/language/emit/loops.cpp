// Steps: loops, guards and locals.

#include <algorithm>

#include "outplay/language/emit/lowering.hpp"

namespace outplay::codegen {
namespace {

TermPtr one_more(const TermPtr& term) { return rules::combined(Fn::add, term, rules::numeral(1)); }

bool steps_use(std::span<const Step> steps, const Term& variable) {
  const auto is_it = [&](const Term& it) { return is_same_variable(it, variable); };
  return std::any_of(steps.begin(), steps.end(), [&](const Step& step) {
    return !step.value->calls("unpack") &&
           (contains(*step.value, is_it) || (step.last && contains(*step.last, is_it)));
  });
}

}  // namespace

void Lowering::within(const Term& term, const std::function<void(Int128)>& body) {
  const Uses parts_use = [&](const Term& variable) {
    return std::any_of(term.parts.begin(), term.parts.end(), [&](const TermPtr& part) {
      return contains(*part, [&](const Term& it) { return is_same_variable(it, variable); });
    });
  };
  within(term.steps, parts_use, body);
}

void Lowering::within(std::span<const Step> steps, const Uses& later_uses,
                      const std::function<void(Int128)>& body, Int128 runs) {
  if (steps.empty()) return body(runs);
  const Step& step = steps.front();
  const std::span<const Step> rest = steps.subspan(1);
  if (step.kind == Step::guard) {
    const bool has_twin = !rest.empty() && rest.front().kind == Step::guard;
    return guarded(has_twin ? rules::both(step.value, rest.front().value) : step.value,
                   [&] { within(rest.subspan(has_twin ? 1 : 0), later_uses, body, runs); });
  }
  const TermPtr variable = variable_of(step);
  // A local that nothing uses is not written, and so uses nothing itself.
  std::vector<Step> needed;
  for (std::size_t i = rest.size(); i-- > 0;) {
    const TermPtr own = variable_of(rest[i]);
    if (rest[i].kind != Step::local || steps_use(needed, *own) || later_uses(*own))
      needed.push_back(rest[i]);
  }
  const bool is_used = steps_use(needed, *variable) || later_uses(*variable);
  const Visit go_on = [&](const Code& item, Int128 turns) {
    scoped([&] {
      const bool is_known = is_steady(*step.value) && (!step.last || is_steady(*step.last));
      Step known = is_known ? step : unknown_value(variable);
      if (is_primitive(*known.value, "last digit first")) known.value = known.value->parts[0];
      if (facts_) facts_->enter(known);
      variables_.push_back({variable, item});
      within(rest, later_uses, body, (Bounds{0, runs} * Bounds{0, turns}).high);
    });
  };
  if (step.kind == Step::local) return go_on(is_used ? local(step) : Code(), 1);
  const std::string name = !step.name.empty() ? step.name : step.kind == Step::range ? "i" : "item";
  if (step.kind == Step::each) return for_each(step.value, name, go_on);
  count(name, step.value, step.last, go_on);
}

void Lowering::once_within(std::span<const Step> steps, const Uses& later_uses, const Code& is_done,
                           const std::function<void()>& body) {
  Exit exit{is_done};
  Exit* const outer = std::exchange(exit_, &exit);
  within(steps, later_uses, [&](Int128) {
    body();
    if (exit.open_loops > 0 && !has_left_) out_.say("break");
  });
  exit_ = outer;
}

Code Lowering::local(const Step& step) {
  Exit* const outer = std::exchange(exit_, nullptr);
  Code found = value(step.value);
  exit_ = outer;
  const bool is_atom =
      step.value->parts.empty() && step.value->fn != Fn::list && step.value->fn != Fn::apply &&
      (step.value->fn == Fn::variable || step.name.empty()) && is_steady(*step.value);
  const bool is_lasting = found.holding != Code::temporary || found.is_scalar();
  if (is_atom || (is_cheap(*step.value) && step.name.empty())) return found;
  if (step.name.empty() && is_lasting && out_.names.back().contains(found.text)) return found;
  const std::string name = !step.name.empty() ? step.name : found.is_scalar() ? "value" : "items";
  if (found.is_scalar() || !is_lasting || found.is_literal || !out_.language.has("alias"))
    return out_.let(name, found);
  const Code alias = found.worded({out_.fresh_name(name)});
  out_.say("alias", {alias, found});
  return alias;
}

void Lowering::loop(const std::string& key, const std::vector<Code>& operands,
                    const std::function<void()>& body) {
  Exit* const exit = exit_;
  if (exit != nullptr) ++exit->open_loops;
  block(key, operands, body);
  if (exit != nullptr && --exit->open_loops > 0)
    block("if", {exit->is_done}, [&] { out_.say("break"); });
}

Code Lowering::counter(const Code& start) {
  return out_.language.has("counters need types") ? out_.lengthened(start) : start;
}

std::string Lowering::loop_name(const std::string& wanted) {
  if (out_.is_free(wanted)) return out_.fresh_name(wanted);
  for (const char* letter : {"i", "j", "k", "t", "x", "y", "z"}) {
    if (out_.is_free(letter) && !unit_.users_names.contains(letter)) return out_.fresh_name(letter);
  }
  return out_.fresh_name(wanted);
}

void Lowering::count(const std::string& name, const TermPtr& first, const TermPtr& last,
                     const Visit& visit) {
  // `range(n)` reads best with its end, and `1..n` with its last number.
  const bool has_end = out_.language.has("ranges have ends") ||
                       (last->fn == Fn::subtract && (*last)[1].is_number(1));
  const Code from = out_.narrowed(number(first));
  Code to = out_.narrowed(number(has_end ? one_more(last) : last));
  if ((!is_cheap(*last) || !is_steady(*last)) && !out_.language.has("ranges are values"))
    to = out_.let(has_end ? "end" : "last", to);
  const Bounds bounds{from.bounds.low,
                      std::max(from.bounds.low, to.bounds.high - (has_end ? 1 : 0))};
  Code i{loop_name(name), Code::whole, Code::number, 0, bounds};
  i.is_short =
      from.is_short && bounds.fit_32_bits() &&
      (out_.language.has("type short") || (to.is_short && out_.language.has("infers types")));
  const bool is_from_0 = from.is_constant && from.bounds.low == 0;
  loop(!has_end    ? "for to"
       : is_from_0 ? out_.first_of({"for from 0", "for"})
                   : "for",
       {i, counter(from), to, out_.type_of(i)}, [&] { visit(i, bounds.high - bounds.low + 1); });
  out_.names.back().erase(i.text);
}

void Lowering::sweep(const Statement& side) {
  const Step& step = side.steps[0];
  const bool rises = side.kind == Statement::ascend;
  const bool has_end = out_.language.has("ranges have ends") ||
                       (rises && step.last->fn == Fn::subtract && (*step.last)[1].is_number(1));
  const Code from =
      number(has_end && !rises ? rules::combined(Fn::subtract, step.value, rules::numeral(1))
                               : step.value);
  // A side has few values, so all are short if its lowest is near 0.
  const bool is_near_0 = from.bounds.magnitude() <= 2 * longest_list;
  const auto as_end = [&](const Code& it) {
    return is_near_0 ? out_.shortened(it) : out_.narrowed(it);
  };
  const Code first = as_end(from);
  const Code last = as_end(number(has_end && rises ? one_more(step.last) : step.last));
  Code i{loop_name(step.name), Code::whole, Code::number, 0, {first.bounds.low, last.bounds.high}};
  i.bounds.high = std::max(i.bounds.low, i.bounds.high);
  i.is_short = first.is_short && last.is_short &&
               (out_.language.has("type short") || out_.language.has("infers types"));
  const bool is_from_0 = first.is_constant && first.bounds.low == 0;
  const std::string key = !rises      ? "for down"
                          : !has_end  ? "for to"
                          : is_from_0 ? out_.first_of({"for from 0", "for"})
                                      : "for";
  block(key, {i, rises ? counter(first) : first, rises ? last : counter(last), out_.type_of(i)},
        [&] {
          facts_->enter(step);
          variables_.push_back({variable_of(step), i});
          write(side.body);
        });
  out_.names.back().erase(i.text);
}

void Lowering::for_each(const TermPtr& list, const std::string& name, const Visit& visit) {
  if (const auto range = as_range(*list))
    return count(name, range->first, rules::combined(Fn::subtract, range->end, rules::numeral(1)),
                 visit);
  const auto is_empty_list = [](const Term& it) { return it.fn == Fn::list && it.parts.empty(); };
  if (list->fn == Fn::choose && is_empty_list((*list)[2]))
    return guarded(list->parts[0], [&] { for_each(list->parts[1], name, visit); });
  // `up to(list, most)` has the first items of a sorted list.
  if (is_primitive(*list, "up to")) {
    return for_each(list->parts[0], name, [&](const Code& item, Int128 turns) {
      block("if", {out_.compared(item, ">", number(list->parts[1]))}, [&] { out_.say("break"); });
      visit(item, turns);
    });
  }
  if (is_primitive(*list, "last digit first")) return each_digit((*list)[0].parts[0], name, visit);
  // The places of a text, and the members of a small set, are found on the way.
  const bool is_of_bits = list->calls("set.list") && unit_.has_small_sets;
  if ((is_of_bits || list->calls("text.find")) && is_cheap((*list)[0]) &&
      is_cheap(*list->parts.back())) {
    const TermPtr place = unit_.script.variable(name);
    const Script::Arguments parts{{"a", list->parts[0]}, {"b", list->parts.back()}, {"i", place}};
    const TermPtr bits = primitive_call("as bits", {}, {list->parts[0]});
    const TermPtr size = (*list->parts.back()).is_text()
                             ? rules::numeral(std::ssize(list->parts.back()->text))
                         : is_of_bits ? nullptr
                                      : unit_.script.term("len(b)", parts);
    const TermPtr last =
        is_of_bits ? unit_.script.term("bit_length(a) - 1", {{"a", bits}})
                   : rules::combined(Fn::subtract, unit_.script.term("len(a)", parts), size);
    const TermPtr is_there =
        is_of_bits ? unit_.script.term("i in a", parts)
                   : unit_.script.term("a[i:i + size] == b",
                                       {parts[0], parts[1], parts[2], {"size", size}});
    const std::vector<Step> steps{step_for(Step::range, place, rules::numeral(0), last),
                                  {Step::guard, is_there}};
    return within(
        steps, [](const Term&) { return true; }, [&](Int128 turns) { visit(value(place), turns); });
  }
  Exit* const outer = std::exchange(exit_, nullptr);
  if (list->fn == Fn::list && list->steps.empty() && !list->parts.empty() &&
      list->type == rules::integers && out_.language.has("each listed")) {
    std::vector<Code> all;
    for (const TermPtr& part : list->parts) all.push_back(out_.lengthened(usual_value(part)));
    Code item{.text = loop_name(name), .bounds = all[0].bounds};
    for (const Code& one : all) item.bounds = item.bounds.hull(one.bounds);
    exit_ = outer;
    loop("each listed", {item, listed_codes(all)}, [&] { visit(item, std::ssize(all)); });
    out_.names.back().erase(item.text);
    return;
  }
  const Code items = value(list);
  exit_ = outer;
  go_through(items, name, visit);
}

void Lowering::each_digit(const TermPtr& whole, const std::string& name, const Visit& visit) {
  constexpr Int128 most_digits = 19;
  const Code zero = out_.literal(0);
  const Code ten = out_.literal(10);
  Code rest = out_.let("rest", out_.lengthened(out_.magnitude(number(whole))), true);
  rest.bounds = {0, INT64_MAX};
  // Even 0 has a digit.
  const Code has_more = out_.let("has_more", out_.truth(true), true);
  loop("while", {has_more}, [&] {
    const Code digit = out_.let(name, out_.arithmetic("%", rest, ten));
    out_.change(rest, "/", ten);
    out_.say("assign", {has_more, out_.compared(rest, ">", zero)});
    visit(digit, most_digits);
  });
}

void Lowering::go_through(const Code& list, const std::string& name, const Visit& visit) {
  if (list.depth == 0) return go_through(out_.as_text(list), name, visit);
  Code item = item_at(list, out_.literal(0)).worded({loop_name(name)});
  const std::string key = list.is_text()     ? "each letter"
                          : item.is_scalar() ? "each"
                                             : out_.first_of({"each row", "each"});
  const Code type = out_.language.has("untyped") ? Code() : out_.type_of(item);
  loop(key, {type, item, list.is_literal ? out_.owned(list) : list},
       [&] { visit(item, list.longest); });
  out_.names.back().erase(item.text);
}

}  // namespace outplay::codegen
