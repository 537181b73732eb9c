// Tables, maps and their keys; and the other things that only written programs have.

#include <algorithm>

#include "outplay/language/emit/lowering.hpp"

namespace outplay::codegen {

Code Lowering::primitive_value(const Term& call) {
  const std::string name =
      call.text.starts_with(change_mark) ? call.text.substr(change_mark.size()) : call.text;
  if (name.starts_with("table of ")) return table(call);
  if (name == "new map" || name == "new keys") return new_map(call);
  if (name == "key") return key(call);
  if (name == "as bits") return value(call.parts[0]);
  if (name == "has more") return out_.truth(true).worded(out_.fill(name));
  if (name == "require") return out_.fill(name, {test(call.parts[0])});
  if (name == "lowest") return out_.applied(name, {}, any_word);
  if (name == "at most") return value(clamped(call));
  if (name == "up to")
    return value(unit_.script.term("[x for x in a if x <= b]",
                                   {{"a", call.parts[0]}, {"b", call.parts[1]}}));
  if (name == "read letters")
    return usual(call.type).worded(out_.fill(name, {number(call.parts[0])}), Code::temporary);
  if (is_reading(call)) return usual(call.type).worded(out_.fill(name), Code::temporary);
  std::vector<Code> arguments;
  arguments.reserve(call.parts.size());
  for (const TermPtr& part : call.parts) arguments.push_back(value(part));
  const Code& first = arguments[0];
  if (name == "deeply")
    return out_.language.has(name) ? first.worded(out_.fill(name, arguments), Code::temporary)
                                   : first;
  if (name == "copy")
    return first.is_scalar() || !out_.language.has(name)
               ? first
               : first.worded(out_.fill(name, arguments), Code::temporary);
  if (name == "print" || name == "write")
    return out_.fill(name,
                     {first.base == Code::letter ? out_.as_text(first) : out_.as_number(first)});
  if (name == "pop") return out_.fill(name, arguments);
  if (name == "has" || name == "add" || name == "remove") {
    const bool is_of_keys = first.base == Code::nothing;
    return out_.truth(true).worded(
        out_.fill(is_of_keys ? out_.first_of({"keys " + name, name}) : name, arguments));
  }
  if (name == "get") {
    Code found =
        first.worded(out_.fill(name, arguments), first.depth == 0 ? Code::box : Code::place);
    found.type.clear();
    return found;
  }
  for (Code& argument : arguments) argument = as_usual(argument);
  return by_name(name, arguments, call);
}

/// `at most(a, b)` is the lesser, and just `a` where that is proved.
TermPtr Lowering::clamped(const Term& term) {
  if (!is_primitive(term, "at most")) return rules::made(term);
  TermPtr limit = clamped(term[1]);
  if (term[0].is_number(INT64_MAX)) return limit;
  return is_proved(rules::combined(Fn::at_most, term.parts[0], limit))
             ? term.parts[0]
             : rules::combined(Fn::least, term.parts[0], limit);
}

/// Its arguments are the sizes, and it starts as all 0.
Code Lowering::table(const Term& call) {
  Code made = call.text == "table of tests" ? out_.truth(false) : out_.literal(0);
  made.is_short = call.text == "table of small numbers" && out_.language.has("type short");
  made.bounds =
      call.text == "table of small numbers" ? Bounds{-longest_list, longest_list} : any_word;
  const Code cell = made.base == Code::test ? out_.fill(out_.first_of({"cell test", "type test"}))
                                            : out_.type_of(made);
  std::string all_sizes;
  for (std::size_t i = call.parts.size(); i-- > 0;) {
    const Code size = out_.as_index(number(call.parts[i]));
    all_sizes.insert(0, '[' + size.text + ']');
    const Code inner = made.depth == 0 || out_.language.has("untyped") ? cell : out_.type_of(made);
    const std::string key = made.depth == 0 ? out_.first_of({"table row", "table"}) : "table";
    made = made.worded(out_.fill(key, {size, made, inner, cell, {all_sizes}}), Code::temporary);
    made.is_array = true;
    ++made.depth;
  }
  return made;
}

Code Lowering::key_type(std::span<const TermPtr> parts) {
  if (out_.language.has("untyped")) return {"key"};
  std::vector<Code> types;
  for (const TermPtr& part : parts) types.push_back(out_.element_type_of(usual(part->type)));
  const Code first = usual(parts[0]->type);
  if (parts.size() == 1 &&
      (first.is_scalar() || first.is_text() || !out_.language.has("lists are no keys")))
    return types[0];
  const bool are_numbers = std::all_of(
      parts.begin(), parts.end(), [&](const TermPtr& it) { return usual(it->type).is_scalar(); });
  return out_.fill(are_numbers ? out_.first_of({"type key of numbers", "type key"}) : "type key",
                   {listed_codes(types), {std::to_string(parts.size())}});
}

Code Lowering::key(const Term& call) {
  std::vector<Code> parts;
  bool are_numbers = true;
  for (const TermPtr& part : call.parts) {
    Code one = usual_value(part);
    are_numbers = are_numbers && one.is_scalar();
    if (out_.language.has("frozen list") && !one.is_scalar() && !one.is_text()) {
      const bool is_set = part->type == Type{Type::set};
      const bool is_flat = one.depth == 1 || (one.base == Code::letter && one.depth == 2);
      one = one.worded(out_.fill(is_set    ? "frozen set"
                                 : is_flat ? "frozen list"
                                           : "frozen rows",
                                 {one}));
    }
    parts.push_back(one.is_scalar() ? out_.lengthened(one) : out_.owned(one));
  }
  const Code& first = parts[0];
  if (parts.size() == 1 &&
      (first.is_scalar() || first.is_text() || !out_.language.has("lists are no keys")))
    return first;
  Code made = out_.fill(are_numbers ? out_.first_of({"key of numbers", "key"}) : "key",
                        {listed_codes(parts), {std::to_string(parts.size())}});
  made.type = key_type(call.parts).text;
  made.holding = Code::temporary;
  return made;
}

/// Its arguments have the types of a key's parts, and the call that of a value.
Code Lowering::new_map(const Term& call) {
  const bool has_values = call.text == "new map";
  Code made = gives_truth(call) ? out_.truth(false) : usual(call.type);
  const Code first = usual(call.parts[0]->type);
  const bool is_plain = call.parts.size() == 1 && (first.is_scalar() || first.is_text());
  const std::string kind = has_values ? "map" : "keys";
  const std::vector<Code> types{key_type(call.parts),
                                out_.language.has("untyped") ? Code() : out_.element_type_of(made)};
  const bool is_numbers = std::all_of(call.parts.begin(), call.parts.end(), [&](const TermPtr& it) {
    return usual(it->type).is_number();
  });
  const std::string own_type = is_plain ? "type plain " : is_numbers ? "type numbers' " : "type ";
  const Code type = out_.fill(out_.first_of({own_type + kind, "type " + kind}), types);
  made = made.worded(out_.fill(call.text, {type}), Code::temporary);
  made.type = type.text;
  if (!has_values) made.base = Code::nothing;
  return made;
}

void Lowering::store(const Statement& it) {
  const Term& target = *it.target;
  const Code place = value(it.target);
  const auto fitting = [&] {
    if (place.base == Code::test) return test(it.value);
    if (place.base == Code::letter && place.depth == 0) return value(it.value);
    if (!place.is_number()) return usual_value(it.value);
    const Code n = out_.narrowed(number(it.value));
    return place.is_short ? out_.shortened(n) : place.holding == Code::box ? as_usual(n) : n;
  };
  if (is_primitive(target, "get"))
    return out_.say("map store", {value(target.parts[0]), value(target.parts[1]), fitting()});
  if (target.fn == Fn::index && out_.language.has("list store") && !value(target.parts[0]).is_array)
    return out_.say("list store",
                    {value(target.parts[0]), out_.shortened(number(target.parts[1])), fitting()});
  const Term& next = *it.value;
  const bool is_step = next.fn == Fn::add || next.fn == Fn::subtract || next.fn == Fn::bit_xor;
  if (is_step && are_same(next.parts[0], it.target) && !place.is_short)
    return out_.change(place,
                       next.fn == Fn::add        ? "+"
                       : next.fn == Fn::subtract ? "-"
                                                 : "^",
                       number(next.parts[1]));
  out_.say("assign", {place, fitting()});
}

void Lowering::append(const Code& list, const Code& item) {
  if (!list.is_text()) return out_.say("push", {list, as_usual(item)});
  out_.say("append", {list, out_.as_text(item)});
}

}  // namespace outplay::codegen
