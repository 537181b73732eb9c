// Calls of built-ins. Each is written by its language's own pattern, by its row's definition, or
// as a call of the library.

#include <algorithm>

#include "outplay/language/emit/lowering.hpp"

namespace outplay::codegen {
namespace {

/// What is known of the numbers that a built-in gives, from its arguments.
Bounds bounds_of(std::string_view name, const std::vector<Code>& arguments) {
  Bounds all = arguments[0].bounds;
  for (const Code& it : arguments) all = all.hull(it.bounds);
  constexpr Int128 last_digit = 9;
  if (name == "digits") return {0, last_digit};
  if (name == "accumulate") return all * Bounds{0, arguments[0].longest};
  if (name == "factors" || name == "divisors" || name == "primes" || name == "zeckendorf")
    return {1, std::max<Int128>(all.magnitude(), 1)};
  if (name.ends_with(".runs") || name.ends_with(".count") || name == "text.find")
    return {0, arguments[0].longest + 1};
  const bool rearranges = name.starts_with("list.") && name != "list.compare" && name != "list.gcd";
  return rearranges || name == "range" || name == "set" ? all : any_word;
}

}  // namespace

Code Lowering::call(const TermPtr& term) {
  static const std::map<std::string_view, Fold> folds{{"sum", Fold::sum},
                                                      {"xor", Fold::bit_xor},
                                                      {"min", Fold::least},
                                                      {"max", Fold::most},
                                                      {"list.gcd", Fold::gcd}};
  const rules::Builtin& row = term->builtin();
  const std::string name(row.name);
  const std::vector<TermPtr>& parts = term->parts;
  if (!row.forms.empty() && out_.language.has(name)) return by_form(*term);
  if (folds.contains(name)) return reduced(folds.at(name), parts[0]);
  if (name == "set.sum")
    return reduced(Fold::sum, rules::call_of("set.list", rules::integers, parts));
  if (name == "set" || name.starts_with("set."))
    return unit_.has_small_sets ? on_bits(*term) : on_sets(*term);
  if (name == "list.slice" || (name == "list.stride" && out_.language.has("python slices")))
    return slice(term);
  if (name == "list.stride" && parts[1]->is_number(1)) return value(parts[0]);
  if (name == "text.at") return element(*term);
  if (name == "text.str") return out_.as_text(number(parts[0]));
  if (name == "ord") return out_.as_number(item_at(value(parts[0]), out_.literal(0)));
  if (name == "abs") return out_.magnitude(number(parts[0]));
  if (name == "isqrt") return out_.root(number(parts[0]));
  if (name == "bitand") return arithmetic("&", *term);
  if (term->type == Type{} && !row.symbol.empty())
    return arithmetic(std::string(row.symbol), *term);
  if (name == "text.replace") {
    return value(
        unit_.script.term("text[:first] + other + text[end:]", {{"text", parts[0]},
                                                                {"first", parts[1]->parts[1]},
                                                                {"end", parts[1]->parts[2]},
                                                                {"other", parts[2]}}));
  }
  if (name == "text.runs") {
    const TermPtr letter = parts[1]->is_text() && parts[1]->text.size() == 1
                               ? parts[1]
                               : unit_.script.term("a[0]", {{"a", parts[1]}});
    return call(rules::call_of("item.runs", term->type, {parts[0], letter}));
  }
  if (!row.definition.empty() && unit_.script.helper(name, {parts.size(), Type{}}) == nullptr) {
    Script::Arguments arguments;
    for (const TermPtr& part : parts) arguments.push_back({{"abc"[arguments.size()]}, part});
    return value(unit_.script.term(row.definition, arguments));
  }
  if (const auto range = as_range(*term); range && out_.language.has("range between"))
    return range_by("range between", *range);
  std::vector<Code> arguments;
  arguments.reserve(parts.size());
  for (const TermPtr& part : parts) arguments.push_back(usual_value(part));
  if (name == "list.join" && (term->type.depth == 0 || out_.language.has("adds lists")))
    return concatenated(arguments[0], arguments[1]);
  return by_name(name == "join" ? "join texts" : name, arguments, *term);
}

Code Lowering::by_name(const std::string& name, const std::vector<Code>& arguments,
                       const Term& term) {
  const Code& first = arguments[0];
  const std::string kind = first.is_text()                                  ? "text "
                           : first.depth == 1                               ? "numbers "
                           : first.base == Code::letter && first.depth == 2 ? "texts "
                                                                            : "rows ";
  const std::string key =
      out_.first_of({kind + name, (first.is_text() ? kind : "list ") + name, name});
  Code made;
  if (out_.language.has(key)) {
    std::vector<Code> operands = arguments;
    if (first.is_literal) operands[0] = out_.owned(first);
    made = usual(term.type).worded(out_.fill(key, operands), Code::temporary);
    if (term.fn == Fn::call && term.builtin().is_test()) made.base = Code::test;
    made.is_short = made.is_number() && name == "list.compare" && out_.language.has("type short");
  } else {
    std::vector<Type> types;
    for (const TermPtr& part : term.parts) {
      const bool is_list =
          part->type.base == Type::set && (name.starts_with("set.") || name.starts_with("list."));
      types.push_back(is_list && !unit_.has_small_sets
                          ? Type{Type::integer, part->type.list().depth}
                          : part->type);
    }
    const Statement* function = unit_.script.helper(name, types);
    if (function == nullptr) throw std::logic_error("no code is known for " + name);
    made = invoke(helper(*function), arguments);
  }
  if (made.base == Code::number) made.bounds = out_.narrowed(bounds_of(name, arguments));
  if (name == "list.sorted" || name == "list.reversed" || name == "list.stride" || name == "set")
    made.longest = first.longest;
  constexpr Int128 most_parts_of_a_number = 128;
  if (name == "digits" || name == "factors" || name == "zeckendorf")
    made.longest = most_parts_of_a_number;
  return made;
}

Code Lowering::by_form(const Term& call) {
  const rules::Builtin& row = call.builtin();
  std::vector<Code> arguments;
  Int128 most = 0;
  for (const TermPtr& part : call.parts) {
    Code& n = arguments.emplace_back(number(part));
    if (row.forms_need_magnitudes && (facts_ || !out_.follows_the_rules)) n = out_.magnitude(n);
    // A point after a bare number would be a decimal point.
    if (n.is_constant) n.binding = Code::loose;
    most = std::max(most, n.bounds.magnitude());
  }
  Code found =
      out_.applied(std::string(row.name), arguments, {0, row.is_test() ? 1 : row.largest(most)});
  if (row.is_test()) found.base = Code::test;
  return found;
}

Code Lowering::on_bits(const Term& call) {
  using rules::last_bit;
  const std::string_view name = call.builtin().name;
  const auto bit_of = [&](const TermPtr& member) {
    Code place = number(member);
    place.bounds = {std::clamp<Int128>(place.bounds.low, 0, last_bit),
                    std::clamp<Int128>(place.bounds.high, 0, last_bit)};
    return place;
  };
  const auto by_library = [&](const std::string& function, Type argument) {
    Code made =
        by_name(function, {usual_value(call.parts[0])}, {.parts = {rules::variable("", argument)}});
    made.bounds = {0, made.depth > 0 ? last_bit : INT64_MAX};
    return made;
  };
  if (name == "set") return by_library("as_bits", rules::integers);
  if (name == "set.list") return by_library("bits_in", {});
  const TermPtr bits = primitive_call("as bits", {}, {call.parts[0]});
  if (name == "set.len") return value(rules::call_of("popcount", {}, {bits}));
  if (name == "set.has") {
    const TermPtr is_bit = unit_.script.term(
        "0 <= x and x <= last", {{"x", call.parts[1]}, {"last", rules::numeral(last_bit)}});
    const Code place = number(call.parts[1]);
    const bool is_sure = (place.bounds.low >= 0 && place.bounds.high <= last_bit) ||
                         (facts_ && facts_->proves(is_bit));
    if (!is_sure && place.is_constant) return out_.truth(false);
    const Code is_set = out_.arithmetic(
        "&", out_.arithmetic(">>", value(bits), bit_of(call.parts[1])), out_.literal(1));
    return is_sure ? is_set : out_.joined(test(is_bit), true, out_.as_test(is_set));
  }
  const Code a = value(bits);
  if (name == "set.add") {
    const Code bit = out_.power(out_.literal(2), bit_of(call.parts[1]));
    return a.is_constant && a.bounds.low == 0 ? bit
           : a.is_constant && bit.is_constant ? out_.literal(a.bounds.low | bit.bounds.low)
                                              : out_.arithmetic("|", a, bit);
  }
  const Code b = value(call.parts[1]);
  if (name != "set.-") return out_.arithmetic(std::string(call.builtin().symbol), a, b);
  return out_.arithmetic("&", a, out_.applied("complement", {out_.lengthened(b)}, any_word));
}

Code Lowering::on_sets(const Term& call) {
  const Code kind = usual({Type::set});
  if (const auto members = written_items(call)) {
    Code items = list({.fn = Fn::list, .type = rules::integers, .parts = *members});
    if (out_.language.has("set of")) {
      const std::string inside = items.text.substr(1, items.text.size() - 2);
      return kind.worded(out_.fill(members->empty() ? "empty set" : "set of", {{inside}}));
    }
    if (members->size() <= 1) return items;
    return by_name("set", {items},
                   {.type = {Type::set}, .parts = {rules::variable("", rules::integers)}});
  }
  const std::string name(call.builtin().name);
  if (name == "set.len") return length(value(call.parts[0]));
  if (name == "set.list" && !out_.language.has(name)) return value(call.parts[0]);
  std::vector<Code> arguments;
  arguments.reserve(call.parts.size());
  for (const TermPtr& part : call.parts) arguments.push_back(usual_value(part));
  return by_name(name, arguments, call);
}

}  // namespace outplay::codegen
