// The results and the work of builtins, as written code computes them.

#include <algorithm>

#include "outplay/language/front/builtins.hpp"
#include "outplay/solutions/shape/extents.hpp"

namespace outplay::solutions::costing {
namespace {

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

Growth raised_to(const Growth& base, const Growth& exponent) {
  constexpr Amount highest_power = 8;
  if (const auto number = base.constant()) return exponent.as_exponent(*number);
  if (exponent.constant().value_or(countless) > highest_power) return Growth::unknown();
  Growth power(1);
  for (Amount i = 0; i < *exponent.constant(); ++i) power = Growth::larger(power, power * base);
  return power;
}

}  // namespace

std::optional<Extent> Meter::number_call(const rules::Term& term, const Extents& parts,
                                         Growth& work) {
  const std::string_view name = term.builtin().name;
  const Extent& a = parts[0];
  const Growth size = a.size();
  const Growth bits = size.logarithm();
  if (name == "**" || name == "<<") {
    const Growth base = name == "**" ? size : Growth(2);
    Growth power = raised_to(base, parts[1].above);
    if (!power.is_known() && name_exponent) power = raised_to(base, name_exponent(term.parts[1]));
    if (name == "<<") return Extent::of_number(a.above * power, a.below * power);
    return Extent::of_number(power, a.below.constant() == 0U ? Growth() : power);
  }
  if (name == ">>") return Extent::of_number(a.above, a.below);
  if (name == "abs") return Extent::of_count(size);
  if (name == "isqrt") return Extent::of_count(size.root());
  if (name == "popcount" || name == "bit_length") return Extent::of_count(bits);
  if (name == "bitand") return Extent::of_number(size + parts[1].size(), size + parts[1].size());
  if (name == "gcd") {
    work += Growth::smaller(size, parts[1].size()).logarithm();
    return Extent::of_count(Growth::larger(size, parts[1].size()));
  }
  if (is_one_of(name, {"digits", "zeckendorf", "text.str"})) {
    constexpr Amount largest_digit = 9;
    work += bits;
    return Extent::of_list(bits, Extent::of_count(name == "digits" ? Growth(largest_digit) : size));
  }
  if (is_one_of(name, {"is_prime", "factors", "divisors"})) {
    work += size.root();
    if (name == "is_prime") return Extent::of_count(Growth(1));
    return Extent::of_list(name == "factors" ? bits : size.root() * Growth(2),
                           Extent::of_count(size));
  }
  if (name == "primes") {
    work += size * bits;
    return Extent::of_list(size, Extent::of_count(size));
  }
  return std::nullopt;
}

std::optional<Extent> Meter::set_call(const rules::Term& term, const Extents& parts,
                                      Growth& work) const {
  const std::string_view name = term.builtin().name;
  if (name != "set" && !name.starts_with("set.")) return std::nullopt;
  const Extent& a = parts[0];
  const Growth each = has_small_sets_ ? Growth(1) : a.length.logarithm();
  if (name == "set.len") return Extent::of_count(a.length);
  if (name == "set.has") return Extent::of_count(Growth(1));
  if (is_one_of(name, {"set", "set.list", "set.sum"})) {
    work += a.length * each;
    if (name != "set.sum") return Extent::of_list(a.length, a.element());
    return Extent::of_number(a.length * a.element().above, a.length * a.element().below);
  }
  const Extent b = name == "set.add" ? Extent::of_list(Growth(1), parts[1]) : parts[1];
  const Growth both = a.length + b.length;
  if (!has_small_sets_) work += both * both.logarithm();
  return name == "set.-" ? Extent::of_list(a.length, a.element())
                         : Extent::of_list(both, Extent::either(a, b).element());
}

/// Those that go through a list once, for a number.
std::optional<Extent> Meter::reading_call(const rules::Term& term, const Extents& parts,
                                          Growth& work) {
  const std::string_view name = term.builtin().name;
  Extent item = parts[0].element();
  const Growth& length = parts[0].length;
  const Growth bulk = parts[0].bulk(term[0].type);
  if (is_one_of(name, {"unpack", "parts.match"})) return Extent::of_count(Growth());
  if (is_one_of(name, {"ord", "value.present"})) return item;
  std::optional<Extent> result;
  if (is_one_of(name, {"min", "max"})) result = item;
  if (name == "sum") result = Extent::of_number(length * item.above, length * item.below);
  if (is_one_of(name, {"xor", "list.gcd"}))
    result = Extent::of_number(item.size() * Growth(2), item.below * Growth(2));
  if (is_one_of(name, {"list.count", "text.count"})) result = Extent::of_count(length);
  if (is_one_of(name, {"list.has", "is_permutation", "is_tree"}))
    result = Extent::of_count(Growth(1));
  if (name == "list.compare") result = Extent::of_number(Growth(1), Growth(1));
  if (name == "text.int") result = Extent();
  if (!result) return result;
  if (name == "list.has" && term[0].fn == rules::Fn::variable && parts[0].is_fixed) {
    preparation = Growth::larger(preparation, bulk);
    work += parts[1].bulk(term[1].type);
  } else if (name == "list.compare") {
    work += Growth::smaller(bulk, parts[1].bulk(term[1].type));
  } else if (name == "list.gcd") {
    work += bulk + item.size().logarithm();
  } else {
    work += name == "text.count" ? bulk * parts[1].length : bulk;
  }
  return result;
}

/// Those whose work is that of going through their arguments and their result.
std::optional<Extent> Meter::making_call(const TermPtr& term, const Extents& parts) const {
  const std::string_view name = term->builtin().name;
  const Extent& a = parts[0];
  const auto list = Extent::of_list;
  if (is_one_of(name, {"list.sorted", "list.reversed", "list.stride"}))
    return list(a.length, a.element());
  if (name == "list.slice") {
    const Growth most =
        Growth::smaller(a.length, (*term)[2].is_number(INT64_MAX) ? a.length : parts[2].above);
    return list(always_within(shaping::size_of(term)).value_or(most), a.element());
  }
  if (name == "range") {
    const Extent ends = Extent::either(a, parts[1]);
    return list(ends.above + ends.below, ends);
  }
  if (name == "list.join")
    return list(a.length + parts[1].length, Extent::either(a, parts[1]).element());
  if (name == "list.repeat") return list(a.length * parts[1].above, a.element());
  if (name == "list.put") return list(a.length, Extent::either(a.element(), parts[2]));
  if (name == "text.put" || name == "text.replace") return list(a.length + parts[2].length, {});
  if (name.ends_with(".runs") || name == "text.find")
    return list(a.length + Growth(1), Extent::of_count(a.length));
  if (is_one_of(name, {"graph.neighbours", "graph.successors", "graph.children", "graph.vertices"}))
    return list(a.length * Growth(2) + Growth(1),
                Extent::either(a.element().element(), Extent::of_count(Growth(1))));
  if (name == "join") return list(a.length * (a.element().length + parts[1].length), {});
  if (name == "list.zip") return list(a.element().length, list(a.length, a.element().element()));
  if (name == "list.product")
    return list(raised_to(a.element().length, a.length), list(a.length, a.element().element()));
  if (name == "list.subsets") return list(a.length.as_exponent(2), list(a.length, a.element()));
  if (name == "list.combinations") {
    return list(Growth::smaller(a.length.as_exponent(2), raised_to(a.length, parts[1].above)),
                list(Growth::smaller(a.length, parts[1].above), a.element()));
  }
  return std::nullopt;
}

Extent Meter::call(const TermPtr& term, const Extents& parts, Growth& work) {
  const std::string_view name = term->builtin().name;
  if (name == "text.at") return Extent::of_list(Growth(1), {});
  if (name == "sum") {
    // With running sums, the slice is never made.
    const bool is_slice = (*term)[0].calls("list.slice");
    const TermPtr& whole = is_slice ? (*term)[0].parts[0] : term->parts[0];
    if (const Extent list = variable(*whole); whole->fn == rules::Fn::variable && list.is_fixed) {
      preparation = Growth::larger(preparation, list.length);
      work = Growth();
      for (const TermPtr& part : (*term)[0].parts) measure(part, work);
      return Extent::of_number(parts[0].length * list.element().above,
                               parts[0].length * list.element().below);
    }
  }
  if (!parts.empty()) {
    if (auto found = number_call(*term, parts, work)) return *found;
    if (auto found = set_call(*term, parts, work)) return *found;
    if (auto found = reading_call(*term, parts, work)) return *found;
    if (auto found = making_call(term, parts)) {
      const Growth bulk = found->bulk(term->type);
      work += name == "list.sorted" ? bulk * found->length.logarithm()
              : name == "text.find" ? bulk * parts[1].length
                                    : bulk;
      return *found;
    }
  }
  work = Growth::unknown();
  return {};
}

}  // namespace outplay::solutions::costing
