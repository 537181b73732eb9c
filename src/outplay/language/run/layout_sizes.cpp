#include "outplay/language/run/layout_sizes.hpp"

#include <algorithm>

#include "outplay/core/integer.hpp"

namespace outplay::rules {
namespace {

constexpr Word word_bits = 64;

std::optional<Word> if_small(const Integer& n) {
  return n.is_small() ? std::optional(n.small()) : std::nullopt;
}

/// Is it of the first degree at most in its names? Nothing but sums and multiples count.
bool is_first_degree(const Term& size) {
  if (size.fn == Fn::variable || names_in(size).empty()) return true;
  const bool is_multiple =
      size.fn == Fn::multiply && (names_in(size[0]).empty() || names_in(size[1]).empty());
  return (is_multiple || size.fn == Fn::add || size.fn == Fn::subtract) &&
         is_first_degree(size[0]) && is_first_degree(size[1]);
}

}  // namespace

std::optional<Word> size_value(const Term& size, const NumberNamed& number) {
  if (size.fn == Fn::constant) return size.value;
  if (size.fn == Fn::variable) return number(size.text);
  const std::optional<Word> a = size_value(size[0], number);
  const std::optional<Word> b = size_value(size[1], number);
  if (!a || !b) return std::nullopt;
  if (size.fn == Fn::add) return if_small(Integer(*a) + *b);
  if (size.fn == Fn::subtract) return if_small(Integer(*a) - *b);
  if (size.fn == Fn::multiply) return if_small(Integer(*a) * *b);
  if (size.fn == Fn::divide) {
    if (*b == 0) return std::nullopt;
    const bool rounds_down = Int128{*a} % *b != 0 && (*a < 0) != (*b < 0);
    return if_small(Integer::from_wide((Int128{*a} / *b) - (rounds_down ? 1 : 0)));
  }
  if (*b < 0) return std::nullopt;
  // A larger exponent overflows as surely, and gives the same for 0, 1 and -1.
  const auto exponent = static_cast<std::uint32_t>(std::min(*b, word_bits + (*b % 2)));
  return if_small(size.calls("**") ? Integer(*a).pow(exponent) : Integer(2).pow(exponent) * *a);
}

std::vector<std::string> names_in(const Term& size) {
  std::vector<std::string> names;
  for_each_term(size, [&](const Term& it) {
    if (it.fn == Fn::variable && std::count(names.begin(), names.end(), it.text) == 0)
      names.push_back(it.text);
  });
  return names;
}

std::optional<LinearSize> as_linear(const Term& size) {
  const std::vector<std::string> names = names_in(size);
  if (names.size() > 1 || !is_first_degree(size)) return std::nullopt;
  const auto at_zero = size_value(size, [](const std::string& /*name*/) { return 0; });
  const auto at_one = size_value(size, [](const std::string& /*name*/) { return 1; });
  const auto times = at_zero && at_one ? if_small(Integer(*at_one) - *at_zero) : std::nullopt;
  if (!times) return std::nullopt;
  return LinearSize{names.empty() ? "" : names[0], *times, *at_zero};
}

}  // namespace outplay::rules
