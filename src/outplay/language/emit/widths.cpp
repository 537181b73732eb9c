// Which type of integer a number gets.

#include <algorithm>

#include "outplay/language/emit/writer.hpp"

namespace outplay::codegen {
namespace {

Int128 bounded_product(Int128 a, Int128 b) {
  if (a == 0 || std::max(b, -b) <= Bounds::limit / std::max(a, -a)) return a * b;
  return (a < 0) == (b < 0) ? Bounds::limit : -Bounds::limit;
}

}  // namespace

Bounds Bounds::operator+(Bounds other) const {
  return {std::max(low + other.low, -limit), std::min(high + other.high, limit)};
}

Bounds Bounds::operator*(Bounds other) const {
  const auto [least, most] =
      std::minmax({bounded_product(low, other.low), bounded_product(low, other.high),
                   bounded_product(high, other.low), bounded_product(high, other.high)});
  return {least, most};
}

Bounds Writer::bits_of(Bounds bounds) {
  Int128 power = 1;
  while (power <= std::max(bounds.high, -bounds.low - 1) && power < Bounds::limit) power *= 2;
  return {bounds.low < 0 ? -power : 0, power - 1};
}

bool Writer::needs_width(Bounds bounds) const {
  if (!language.has("widen") || follows_the_rules) return false;
  if (bounds.magnitude() >= Bounds::limit) throw TooLarge();
  return bounds.low < INT64_MIN || bounds.high > INT64_MAX;
}

Bounds Writer::narrowed(Bounds bounds) {
  if (needs_width(bounds)) throw TooLarge();
  if (!follows_the_rules) return bounds;
  return {std::clamp<Int128>(bounds.low, INT64_MIN, INT64_MAX),
          std::clamp<Int128>(bounds.high, INT64_MIN, INT64_MAX)};
}

Code Writer::narrowed(const Code& value) {
  return value.is_wide ? fitted(value, narrowed(value.bounds)) : value;
}

Code Writer::lengthened(const Code& value) {
  if (!value.is_short || !value.is_number()) return value;
  Code same = value;
  if (value.is_constant && !language.has("literal types") && !language.has("counters need types")) {
    same.text = fill("large number", {{std::to_string(static_cast<int>(value.bounds.low))}}).text;
  } else if (language.has("long")) {
    same = value.worded(fill("long", {value}));
  }
  same.is_short = false;
  return same;
}

Code Writer::shortened(const Code& value) {
  if (value.is_short || !language.has("type short")) return narrowed(value);
  Code same = value.worded(fill(
      value.holding == Code::box ? first_of({"short box", "short"}) : "short", {narrowed(value)}));
  same.is_wide = false;
  same.is_short = true;
  same.bounds = {std::max(value.bounds.low, -longest_list),
                 std::min(value.bounds.high, longest_list)};
  return same;
}

Code Writer::as_index(const Code& value) {
  if (!language.has("as index")) return narrowed(value);
  if (value.is_constant && value.is_short && value.bounds.low >= 0)
    return {std::to_string(static_cast<int>(value.bounds.low))};
  if (language.has("type short")) return shortened(value);
  // A number of constants alone would be taken for one of that type.
  return fill("as index",
              {language.has("infers types") ? lengthened(narrowed(value)) : narrowed(value)});
}

Code Writer::widened(const Code& value) {
  if (value.is_wide) return value;
  Code wide = value.worded(fill("widen", {value}));
  wide.is_wide = sheet.needs_128_bits = true;
  wide.is_short = false;
  return wide;
}

Code Writer::fitted(Code value, Bounds bounds) {
  if (needs_width(bounds)) value = widened(value);
  if (!needs_width(bounds) && std::exchange(value.is_wide, false))
    value = value.worded(fill("narrow", {value}));
  value.bounds = follows_the_rules ? narrowed(bounds) : bounds;
  return value;
}

Code Writer::applied(const std::string& key, std::vector<Code> operands, Bounds bounds) {
  for (Code& operand : operands) operand = narrowed(operand);
  Code made = fill(key, operands);
  made.bounds = narrowed(bounds);
  return made;
}

}  // namespace outplay::codegen
