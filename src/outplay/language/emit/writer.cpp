#include "outplay/language/emit/writer.hpp"

#include <algorithm>
#include <array>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::codegen {
namespace {

Int128 bounded_product(Int128 a, Int128 b) {
  if (a == 0 || std::max(b, -b) <= Bounds::limit / std::max(a, -a)) return a * b;
  return (a < 0) == (b < 0) ? Bounds::limit : -Bounds::limit;
}

/// What to call an input so that no language takes it for something else, before any keyword is
/// looked at.
std::string plain_name(std::string name, const Language& language) {
  std::erase_if(name, [](char c) { return (c & 0x80) != 0; });
  if (name.empty() || name[0] == '_' || is_digit(name[0])) name.insert(0, "v");
  const bool may_be_macro = name.size() > 1 && name[0] >= 'A' && name[0] <= 'Z';
  return may_be_macro && language.has("macros") ? name + '_' : name;
}

}  // namespace

void cannot_write(std::string_view what) {
  fail_input("No code is written for '{}'. Drop {}, for the function alone.", printable(what),
             Setting::judge);
}

Bounds Bounds::operator+(Bounds other) const {
  return {std::max(low + other.low, -limit), std::min(high + other.high, limit)};
}

Bounds Bounds::operator*(Bounds other) const {
  const auto [least, most] =
      std::minmax({bounded_product(low, other.low), bounded_product(low, other.high),
                   bounded_product(high, other.low), bounded_product(high, other.high)});
  return {least, most};
}

Code Code::worded(const Code& words) const {
  Code same = *this;
  same.text = words.text;
  same.binding = words.binding;
  same.is_literal = same.is_constant = false;
  return same;
}

std::string Writer::first_of(std::initializer_list<std::string> keys) const {
  return *std::find_if(keys.begin(), keys.end() - 1,
                       [&](const std::string& key) { return language.has(key); });
}

Code Writer::fill(const std::string& key, const std::vector<Code>& operands) {
  used.insert(key);
  const std::string& pattern = language[key];
  const bool is_loose = pattern.starts_with('~');
  Code made{"", is_loose ? Code::loose : Code::whole};
  for (std::size_t i = is_loose ? 1 : 0; i < pattern.size(); ++i) {
    if (pattern[i] != '$' && pattern[i] != '@') {
      made.text += pattern[i];
      continue;
    }
    const Code::Binding needed = pattern[i] == '@' ? Code::whole : Code::loose;
    made.text += operands.at(pattern[++i] - '0').within(needed);
  }
  return pattern == "$0" ? Code{operands[0].text, operands[0].binding} : made;
}

std::string Writer::kind_of(const Code& value) {
  if (value.depth > 2)
    fail_input("No code is written for lists that nest so deep. Drop {}.", Setting::lang);
  if (value.base == Code::test) return "test";
  if (value.is_wide) return "wide";
  return (value.base == Code::letter ? std::array{"letter", "text", "texts"}
                                     : std::array{"number", "list", "rows"})
      .at(value.depth);
}

std::string Writer::fresh_name(std::string wanted) {
  const std::string reserved = ' ' + language["reserved"] + ' ' + language["names"] + ' ';
  const auto is_reserved = [&](const std::string& name) {
    return reserved.find(' ' + name + ' ') != std::string::npos;
  };
  wanted = plain_name(wanted, language);
  if (is_reserved(wanted)) wanted += '_';
  std::string name = wanted;
  const auto has_it = [&](const std::set<std::string>& block) { return block.contains(name); };
  for (int twin = 2; is_reserved(name) || std::any_of(names.begin(), names.end(), has_it); ++twin)
    name = wanted + std::to_string(twin);
  names.back().insert(name);
  return name;
}

void Writer::say(const std::string& key, const std::vector<Code>& operands) {
  lines.push_back(std::string(margin + names.size() - 1, '\t') + fill(key, operands).text);
}

void Writer::open(const std::string& key, const std::vector<Code>& operands) {
  say(key, operands);
  names.emplace_back();
}

void Writer::close() {
  names.pop_back();
  if (!language["end"].empty()) say("end");
}

void Writer::move_last_line_to(std::size_t place) {
  std::rotate(lines.begin() + static_cast<std::ptrdiff_t>(place), lines.end() - 1, lines.end());
}

Code Writer::let(const std::string& name, const Code& value, bool changes) {
  Code variable = value.worded({fresh_name(name)});
  variable.is_short = false;
  say(changes ? first_of({"variable", "let"}) : "let", {type_of(value), variable, value});
  return variable;
}

void Writer::change(const Code& variable, const std::string& symbol, const Code& value) {
  const Code operand = fitted(value, variable.bounds);
  if (variable.is_wide && language.has("wide " + symbol))
    return say("assign", {variable, fill("wide " + symbol, {variable, operand})});
  say("change", {variable, {symbol == "/" ? language["/"] : symbol}, operand});
}

Code Writer::literal(Int128 n) {
  const bool is_large = n != static_cast<std::int32_t>(n);
  Code made =
      fill(is_large ? "large number" : "number", {{std::to_string(static_cast<std::int64_t>(n))}});
  made.binding = n < 0 ? Code::loose : Code::whole;
  made.bounds = {n, n};
  made.is_constant = true;
  made.is_short = !is_large;
  return made;
}

Code Writer::truth(bool holds) const {
  Code made{language[holds ? "true" : "false"], Code::whole, Code::test, 0, {holds, holds}};
  made.is_constant = true;
  return made;
}

Code Writer::as_number(const Code& value) {
  return value.base == Code::test ? applied("as number", {value}, {0, 1}) : value;
}

Code Writer::as_test(const Code& value, bool holds) {
  if (value.depth > 0 || value.base == Code::letter) cannot_write("a list or a text as a test");
  if (value.base != Code::test) return compared(value, holds ? "!=" : "==", literal(0));
  if (holds) return value;
  Code opposite = value.worded(fill("not", {value}));
  opposite.binding = Code::comparison;
  return opposite;
}

bool Writer::needs_width(Bounds bounds) const {
  if (!language.has("widen")) return false;
  if (bounds.magnitude() >= Bounds::limit) throw TooLarge();
  return bounds.low < INT64_MIN || bounds.high > INT64_MAX;
}

Bounds Writer::narrowed(Bounds bounds) {
  const Bounds fitting{std::clamp<Int128>(bounds.low, INT64_MIN, INT64_MAX),
                       std::clamp<Int128>(bounds.high, INT64_MIN, INT64_MAX)};
  if (!language.has("widen") || (fitting.low == bounds.low && fitting.high == bounds.high))
    return bounds;
  if (!follows_the_rules) throw TooLarge();
  has_relied_on_64_bits = true;
  return fitting;
}

Code Writer::narrowed(const Code& value) {
  return value.is_wide ? fitted(value, narrowed(value.bounds)) : value;
}

Code Writer::lengthened(const Code& value) {
  Code same = value.is_short && language.has("long") ? value.worded(fill("long", {value})) : value;
  same.is_short = false;
  return same;
}

Code Writer::widened(const Code& value) {
  if (value.is_wide) return value;
  Code wide = value.worded(fill("widen", {value}));
  wide.is_wide = true;
  wide.is_short = false;
  return wide;
}

Code Writer::fitted(Code value, Bounds bounds) {
  if (needs_width(bounds)) value = widened(value);
  if (!needs_width(bounds) && std::exchange(value.is_wide, false))
    value = value.worded(fill("narrow", {value}));
  value.bounds = bounds;
  return value;
}

Code Writer::applied(const std::string& key, std::vector<Code> operands, Bounds bounds) {
  for (Code& operand : operands) operand = narrowed(operand);
  Code made = fill(key, operands);
  made.bounds = narrowed(bounds);
  made.is_short =
      std::all_of(operands.begin(), operands.end(), [](const Code& it) { return it.is_short; });
  return made;
}

Bounds Writer::bits_of(Bounds bounds) {
  Int128 power = 1;
  while (power <= std::max(bounds.high, -bounds.low - 1) && power < Bounds::limit) power *= 2;
  return {bounds.low < 0 ? -power : 0, power - 1};
}

Code Writer::compared(const Code& a, const std::string& relation, const Code& b) {
  if (a.depth > 0 || b.depth > 0 || a.base != b.base)
    cannot_write("a comparison of lists or texts");
  if (a.is_short && b.is_short && language.has("literal types"))
    return compared(lengthened(a), relation, b);
  if (a.is_wide != b.is_wide) return compared(widened(a), relation, widened(b));
  if (a.is_wide && language.has("wide compare"))
    return compared(fill("wide compare", {a, b}), relation, literal(0));
  return {fmt::format("{} {} {}", a.within(Code::sum),
                      language.has(relation) ? language[relation] : relation, b.within(Code::sum)),
          Code::comparison, Code::test};
}

Code Writer::joined(const Code& a, bool needs_both, const Code& b) const {
  const Code::Binding binding = needs_both ? Code::both : Code::either;
  const auto operand = [&](const Code& it) {
    return it.within(it.binding == binding ? binding : Code::comparison);
  };
  return {fmt::format("{} {} {}", operand(a), language[needs_both ? "and" : "or"], operand(b)),
          binding, Code::test};
}

Code Writer::chosen(const Code& test, Code yes, Code no) {
  const bool is_literal = yes.is_literal && no.is_literal;
  const Bounds bounds = yes.bounds.hull(no.bounds);
  const bool is_mixed = yes.base != no.base;
  for (Code* branch : {&yes, &no}) {
    if (branch->depth > (branch->is_text() ? 1 : 0)) cannot_write("a choice of lists");
    if (branch->is_text() && !is_literal) *branch = branch->worded(fill("own", {*branch}));
    if (is_mixed) *branch = as_number(*branch);
    if (branch->base == Code::number)
      *branch = fitted(*branch, is_mixed ? bounds.hull({0, 1}) : bounds);
  }
  Code made = yes.worded(fill("choose", {test, yes, no, type_of(yes)}));
  made.is_literal = is_literal;
  made.is_short = yes.is_short && no.is_short;
  return made;
}

Code Writer::magnitude(const Code& value) {
  if (value.bounds.low >= 0) return value;
  const Bounds bounds{0, value.bounds.magnitude()};
  if (!value.is_wide) return applied("abs", {value}, bounds);
  return fitted(chosen(compared(value, "<", literal(0)), arithmetic("-", literal(0), value), value),
                bounds);
}

// Newton's method comes down to the root from above.
Code Writer::root(const Code& value) {
  Bounds bounds{0, 1};
  while (bounds.high * bounds.high < value.bounds.high) bounds.high *= 2;
  if (language.has("isqrt")) return applied("isqrt", {value}, bounds);
  if (value.is_wide && language.has("wide isqrt"))
    return fitted(value.worded(fill("wide isqrt", {value})), bounds);
  Code square = let("square", value);
  square.bounds.low = 0;
  Code guess = let("root", square, true);
  const Code quotient = arithmetic("//", square, guess);
  open("while", {joined(compared(guess, ">", literal(0)), true, compared(guess, ">", quotient))});
  const Code sum = infix(guess, "+", quotient, square.bounds + Bounds{0, 1});
  say("assign", {guess, fitted(arithmetic("//", sum, literal(2)), guess.bounds)});
  close();
  return fitted(guess, bounds);
}

}  // namespace outplay::codegen
