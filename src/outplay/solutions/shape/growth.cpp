#include "outplay/solutions/shape/growth.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "outplay/core/wording.hpp"

namespace outplay::solutions::costing {
namespace {

/// Past these, a bound says nothing that a reader could use.
constexpr std::size_t most_products = 256;
constexpr int most_halves = 64;

Amount added(Amount a, Amount b) { return __builtin_add_overflow(a, b, &a) ? countless : a; }
Amount multiplied(Amount a, Amount b) { return __builtin_mul_overflow(a, b, &a) ? countless : a; }

Amount raised(Amount base, Amount exponent) {
  if (exponent == 0) return 1;
  const Amount half = raised(base, exponent / 2);
  return multiplied(multiplied(half, half), exponent % 2 == 1 ? base : 1);
}

/// Rounded up.
Amount square_root(Amount n) {
  Amount root = 0;
  for (Amount bit = Amount{1} << 31; bit > 0; bit /= 2) {
    if ((root + bit) * (root + bit) < n) root += bit;
  }
  return n == 0 ? 0 : root + 1;
}

std::string superscript(int n) {
  constexpr std::array digits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string text;
  for (const char digit : n == 1 ? "" : std::to_string(n))
    text += digits.at(static_cast<std::size_t>(digit - '0'));
  return text;
}

}  // namespace

Growth::Growth(Amount constant) {
  if (constant > 0) terms_[{}] = constant;
}

Growth Growth::of_symbol(std::size_t symbol) {
  Growth it;
  it.terms_[{{symbol, {.halves = 2}}}] = 1;
  return it;
}

Growth Growth::unknown() {
  Growth it;
  it.is_known_ = false;
  return it;
}

std::optional<Amount> Growth::constant() const {
  if (!is_known_ || terms_.size() > terms_.count({})) return std::nullopt;
  return terms_.empty() ? 0 : terms_.begin()->second;
}

bool Growth::is_below(const Product& a, const Product& b) {
  return std::all_of(a.begin(), a.end(), [&](const auto& entry) {
    const auto found = b.find(entry.first);
    return found != b.end() && entry.second <= found->second;
  });
}

bool Growth::is_within(const Growth& other) const {
  if (!is_known_ || !other.is_known_) return is_known_;
  return std::all_of(terms_.begin(), terms_.end(), [&](const auto& own) {
    return std::any_of(other.terms_.begin(), other.terms_.end(),
                       [&](const auto& theirs) { return is_below(own.first, theirs.first); });
  });
}

Growth operator+(Growth a, const Growth& b) {
  for (const auto& [product, amount] : b.terms_)
    a.terms_[product] = added(a.terms_[product], amount);
  return a.is_known_ && b.is_known_ && a.terms_.size() <= most_products ? a : Growth::unknown();
}

Growth operator*(const Growth& a, const Growth& b) {
  if (a.constant() == 0U || b.constant() == 0U) return {};
  Growth all;
  all.is_known_ = a.is_known_ && b.is_known_;
  for (const auto& [left, left_amount] : a.terms_) {
    for (const auto& [right, right_amount] : b.terms_) {
      Growth::Product product = left;
      for (const auto& [symbol, factor] : right) {
        Growth::Factor& it = product[symbol];
        it = {multiplied(it.base, factor.base), it.halves + factor.halves, it.logs + factor.logs};
        if (it.base == countless || it.halves + it.logs > most_halves) return Growth::unknown();
      }
      all.terms_[product] = added(all.terms_[product], multiplied(left_amount, right_amount));
    }
  }
  return all + Growth();
}

Growth Growth::larger(Growth a, const Growth& b) {
  for (const auto& [product, amount] : b.terms_)
    a.terms_[product] = std::max(a.terms_[product], amount);
  return b.is_known_ ? a + Growth() : b;
}

Growth Growth::smaller(const Growth& a, const Growth& b) {
  if (a.constant() && b.constant()) return *a.constant() <= *b.constant() ? a : b;
  return b.is_within(a) && !a.is_within(b) ? b : a;
}

Growth Growth::root() const {
  Growth all = is_known_ ? Growth() : *this;
  for (const auto& [product, amount] : terms_) {
    Product rooted = product;
    for (auto& [symbol, it] : rooted)
      it = {square_root(it.base), (it.halves + 1) / 2, (it.logs + 1) / 2};
    all.terms_[rooted] = added(all.terms_[rooted], square_root(amount));
  }
  return all;
}

Growth Growth::logarithm() const {
  // No number that a program holds has more bits.
  constexpr Amount word_bits = 64;
  if (!is_known_) return Growth(word_bits);
  Growth all(1);
  for (const auto& [product, amount] : terms_) {
    Growth one(std::bit_width(amount));
    for (const auto& [symbol, it] : product) {
      if (it.base > 1) one += of_symbol(symbol) * Growth(std::bit_width(it.base - 1));
      one.terms_[{{symbol, {.logs = 1}}}] =
          static_cast<Amount>(std::max(1, (it.halves + 1) / 2 + it.logs));
    }
    all = larger(all, one);
  }
  return all;
}

Growth Growth::as_exponent(Amount base) const {
  Growth all = is_known_ ? Growth(1) : *this;
  if (base <= 1) return Growth(1);
  for (const auto& [product, amount] : terms_) {
    if (product.size() > 1 || (!product.empty() && product.begin()->second != Factor{.halves = 2}))
      return unknown();
    Growth one;
    if (product.empty()) one = Growth(raised(base, amount));
    if (!product.empty())
      one.terms_[{{product.begin()->first, {.base = raised(base, amount)}}}] = 1;
    all = all * one;
  }
  return all;
}

Amount Growth::at_limits(const std::vector<Symbol>& symbols) const {
  Amount total = 0;
  for (auto [product, amount] : terms_) {
    for (const auto& [symbol, it] : product) {
      const Amount n = symbols[symbol].limit.value_or(1);
      const auto halves = static_cast<Amount>(it.halves);
      for (const Amount factor :
           {raised(it.base, n), raised(n, halves / 2), raised(square_root(n), halves % 2),
            raised(std::bit_width(n), static_cast<Amount>(it.logs))})
        amount = multiplied(amount, factor);
    }
    total = added(total, amount);
  }
  return total;
}

bool Growth::has_limits(const std::vector<Symbol>& symbols) const {
  const auto is_limited = [&](const auto& entry) { return symbols[entry.first].limit.has_value(); };
  return is_known_ && std::all_of(terms_.begin(), terms_.end(), [&](const auto& term) {
           return std::all_of(term.first.begin(), term.first.end(), is_limited);
         });
}

std::vector<Growth::Product> Growth::leading() const {
  std::vector<Product> kept;
  for (const auto& term : terms_) {
    const auto is_above = [&](const auto& other) {
      return &other != &term && is_below(term.first, other.first);
    };
    // By the inequality of the means, x·y² is below x³ + y³.
    Factor degree;
    for (const auto& [symbol, it] : term.first)
      degree = {multiplied(degree.base, it.base), degree.halves + it.halves, degree.logs + it.logs};
    const auto has_own_power = [&](const auto& entry) {
      return std::any_of(terms_.begin(), terms_.end(), [&](const auto& other) {
        return other.first.size() == 1 && is_below({{entry.first, degree}}, other.first);
      });
    };
    if (term.first.size() > 1 && std::all_of(term.first.begin(), term.first.end(), has_own_power))
      continue;
    if (std::none_of(terms_.begin(), terms_.end(), is_above)) kept.push_back(term.first);
  }
  return kept;
}

std::vector<std::size_t> Growth::symbols() const {
  std::vector<std::size_t> all;
  for (const Product& product : leading()) {
    for (const auto& entry : product) all.push_back(entry.first);
  }
  return all;
}

std::string Growth::written(const Product& product, const std::vector<Symbol>& symbols) {
  std::vector<std::string> powers;
  std::vector<std::string> exponentials;
  std::vector<std::string> words;
  for (const auto& [symbol, it] : product) {
    const std::string& name = symbols[symbol].name;
    std::string power = it.halves > 1 ? name + superscript(it.halves / 2) : "";
    if (it.halves % 2 == 1) power += "√" + name;
    if (!power.empty()) powers.push_back(power);
    if (it.base > 1) exponentials.push_back(fmt::format("{}^{}", it.base, name));
    if (it.logs > 0) words.push_back(fmt::format("log{} {}", superscript(it.logs), name));
  }
  powers.insert(powers.end(), exponentials.begin(), exponentials.end());
  if (!powers.empty()) words.insert(words.begin(), fmt::format("{}", fmt::join(powers, "·")));
  return words.empty() ? "1" : fmt::format("{}", fmt::join(words, " "));
}

std::string Growth::written(const std::vector<Symbol>& symbols) const {
  std::vector<std::string> products;
  for (const Product& product : leading()) products.push_back(written(product, symbols));
  return products.empty() ? "O(1)" : fmt::format("O({})", fmt::join(products, " + "));
}

}  // namespace outplay::solutions::costing
