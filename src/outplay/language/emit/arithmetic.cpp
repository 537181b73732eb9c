// The rule language's operators on integers, in languages whose own differ from them.

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/language/emit/writer.hpp"

namespace outplay::codegen {
namespace {

constexpr int sign_bit = 63;
constexpr int short_sign_bit = 31;

/// At least the size of any such power.
Int128 largest_power(Int128 base, Int128 exponent) {
  Bounds power{1, 1};
  for (; base > 1 && exponent > 0 && power.high < Bounds::limit; --exponent)
    power = power * Bounds{base, base};
  return power.high;
}

}  // namespace

Code Writer::infix(const Code& a, const std::string& symbol, const Code& b, Bounds bounds) {
  if (bounds.low == bounds.high && a.is_constant && b.is_constant &&
      bounds.magnitude() <= INT64_MAX)
    return literal(bounds.low);
  const Code::Binding binding = symbol == "+" || symbol == "-"                    ? Code::sum
                                : symbol == "*" || symbol == "/" || symbol == "%" ? Code::product
                                                                                  : Code::loose;
  const bool may_be_wide = binding != Code::loose && bounds.magnitude() < Bounds::limit;
  if (!may_be_wide) bounds = narrowed(bounds);
  const bool is_wide = may_be_wide && (a.is_wide || b.is_wide || needs_width(bounds));
  const bool is_short = a.is_short && (b.is_short || symbol == ">>");
  const Code left = is_wide                             ? widened(a)
                    : is_short && !bounds.fit_32_bits() ? lengthened(a)
                                                        : narrowed(a);
  const Code right = is_wide ? widened(b) : narrowed(b);
  Code made{fmt::format("{} {} {}", left.within(binding == Code::loose ? Code::whole : binding),
                        symbol == "/" ? language["/"] : symbol,
                        right.within(binding == Code::sum && right.text[0] != '-' ? Code::product
                                                                                  : Code::whole)),
            binding};
  if (is_wide && language.has("wide " + symbol)) made = fill("wide " + symbol, {left, right});
  made.is_wide = is_wide;
  made.is_short = is_short && left.is_short;
  return fitted(made, bounds);
}

// The quotient rounds down, so the remainder has the divisor's sign.
Code Writer::divided(const Code& a, bool wants_remainder, const Code& b) {
  const std::string symbol = wants_remainder ? "%" : "/";
  // The rules fail where they divide by 0, but a compiler must not.
  if (b.bounds.magnitude() == 0) return literal(0);
  const Int128 below = std::max<Int128>(b.bounds.high - 1, 0);
  if (b.bounds.low < 0) {
    const Bounds bounds = wants_remainder ? Bounds{b.bounds.low + 1, below}
                                          : Bounds{-a.bounds.magnitude(), a.bounds.magnitude()};
    return language.has("floors") ? infix(a, symbol, b, bounds)
                                  : applied("signed " + symbol, {a, b}, bounds);
  }
  const Int128 least = std::max<Int128>(b.bounds.low, 1);
  const Bounds bounds = wants_remainder
                            ? Bounds{0, a.bounds.low < 0 ? below : std::min(below, a.bounds.high)}
                            : Bounds{std::min<Int128>(0, (a.bounds.low - least + 1) / least),
                                     std::max<Int128>(0, a.bounds.high / least)};
  if (a.bounds.low >= 0 || language.has("floors")) return infix(a, symbol, b, bounds);
  if (!a.is_wide && !b.is_wide && language.has("floor " + symbol))
    return applied("floor " + symbol, {a, b}, bounds);
  if (!wants_remainder) return infix(arithmetic("-", a, divided(a, true, b)), "/", b, bounds);
  return infix(arithmetic("+", infix(a, "%", b, {-below, below}), b), "%", b, bounds);
}

// A processor takes the count modulo the width of the number, and the rules do not.
Code Writer::shifted(const Code& a, bool is_left, const Code& b) {
  if (b.bounds.high < 0) return literal(0);
  const Code count = b.bounds.high > sign_bit && (!is_left || a.bounds.low <= 0)
                         ? arithmetic("min", b, literal(sign_bit - (is_left ? 1 : 0)))
                         : b;
  if (!is_left)
    return infix(count.bounds.high > short_sign_bit ? lengthened(a) : a, ">>", count,
                 a.bounds.hull({}));
  // A longer shift passes 64 bits, unless the number is 0.
  if (a.is_constant && a.bounds.low == 1) return power(literal(2), count);
  return arithmetic("*", a, power(literal(2), count));
}

Code Writer::power(const Code& base, const Code& exponent) {
  if (exponent.bounds.high < 0) return literal(0);
  const Int128 largest = largest_power(base.bounds.magnitude(), exponent.bounds.high);
  if (base.is_constant && exponent.is_constant && base.bounds.low > 0 && largest <= INT64_MAX)
    return literal(largest);
  if (exponent.is_constant && exponent.bounds.low == 2) return arithmetic("*", base, base);
  if (base.is_constant && base.bounds.low == 2)
    return applied("power of 2", {exponent}, {1, largest});
  return applied("power", {base, exponent}, {base.bounds.low < 0 ? -largest : 0, largest});
}

Code Writer::arithmetic(const std::string& symbol, const Code& a, const Code& b) {
  if (symbol == "+" && b.is_constant && b.bounds.low < 0 && b.bounds.low > INT64_MIN)
    return arithmetic("-", a, literal(-b.bounds.low));
  if ((symbol == "+" || symbol == "-") && b.is_constant && b.bounds.low == 0) return a;
  if (symbol == "+" && a.is_constant && a.bounds.low <= 0 && !b.is_constant)
    return arithmetic("+", b, a);
  const Bounds both = a.bounds.hull(b.bounds);
  if (symbol == "+") return infix(a, symbol, b, a.bounds + b.bounds);
  if (symbol == "-") {
    const Bounds bounds = a.bounds + (b.bounds * Bounds{-1, -1});
    const bool negates =
        a.is_constant && a.bounds.low == 0 && !b.is_constant && !b.is_wide && !needs_width(bounds);
    return negates ? fitted(b.worded({'-' + b.within(Code::whole), Code::prefix}), bounds)
                   : infix(a, symbol, b, bounds);
  }
  if (symbol == "*") return infix(a, symbol, b, a.bounds * b.bounds);
  if (symbol == "**") return power(a, b);
  if (symbol == "//" || symbol == "%") return divided(a, symbol == "%", b);
  if (symbol == ">>" || symbol == "<<") return shifted(a, symbol == "<<", b);
  if (symbol == "&" && std::max(a.bounds.low, b.bounds.low) >= 0)
    return infix(a, symbol, b, {0, (a.bounds.low >= 0 ? a : b).bounds.high});
  if (symbol == "^" || symbol == "|" || symbol == "&") return infix(a, symbol, b, bits_of(both));
  return extreme(a, symbol == "min", b);
}

Code Writer::extreme(const Code& a, bool is_min, const Code& b) {
  if (!is_min && b.is_constant && a.bounds.low >= b.bounds.high) return a;
  const Bounds both = a.bounds.hull(b.bounds);
  const Bounds bounds = is_min ? Bounds{both.low, std::min(a.bounds.high, b.bounds.high)}
                               : Bounds{std::max(a.bounds.low, b.bounds.low), both.high};
  if (a.is_wide || b.is_wide)
    return fitted(either_one(compared(a, is_min ? "<" : ">", b), widened(a), widened(b)), bounds);
  const std::string key = is_min ? "min" : "max";
  if (a.is_short != b.is_short && (a.is_short ? a : b).is_constant && language.has("mixed " + key))
    return applied(key, {lengthened(a), lengthened(b)}, bounds);
  Code made =
      applied(a.is_short == b.is_short ? key : first_of({"mixed " + key, key}), {a, b}, bounds);
  made.is_short = a.is_short && b.is_short && language.has("type short");
  return made;
}

Code Writer::either_one(const Code& test, const Code& yes, const Code& no) {
  if (language.has("choose")) return yes.worded(fill("choose", {test, yes, no}));
  Code chosen = let("chosen", no, true);
  open("if", {test});
  say("assign", {chosen, yes});
  close();
  return chosen;
}

Code Writer::magnitude(const Code& value) {
  if (value.bounds.low >= 0) return value;
  const Bounds bounds{0, value.bounds.magnitude()};
  if (value.is_wide) {
    const Code opposite = widened(arithmetic("-", literal(0), value));
    return fitted(either_one(compared(value, "<", literal(0)), opposite, value), bounds);
  }
  return applied("abs", {lengthened(value)}, bounds);
}

// Newton's method comes down to the root from above.
Code Writer::root(const Code& value) {
  Bounds bounds{0, 1};
  while (bounds.high * bounds.high < value.bounds.high) bounds.high *= 2;
  if (!value.is_wide) return applied("isqrt", {value}, bounds);
  if (language.has("wide isqrt")) return fitted(value.worded(fill("wide isqrt", {value})), bounds);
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
